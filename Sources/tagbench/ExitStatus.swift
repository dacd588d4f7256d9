import Automation
import Basics
import CommandKit
import Drawing
import Observing
import TagReading

/// How the program ends. A command that has said all there is to say throws one.
enum ExitStatus: Int32, CaseIterable, Error {
  case done = 0
  case gateFailed = 1
  case wrongInput = 2
  case notComparable = 3
  case unfinished = 4

  init(for error: any Error) {
    switch error {
    case is UsageError, is InputError, is StrayAnswer: self = .wrongInput
    case is EngineUnavailable, is FontError: self = .wrongInput
    case let failure as ToolFailure where failure.isWrongInput: self = .wrongInput
    default: self = .unfinished
    }
  }

  var meaning: String {
    switch self {
    case .done: "Done, or the gate passed."
    case .gateFailed: "The gate failed."
    case .wrongInput: "Wrong usage or input."
    case .notComparable: "The runs cannot be compared."
    case .unfinished: "The run could not finish, or no sample could be read."
    }
  }
}
