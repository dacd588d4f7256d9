import Basics
import Foundation

/// A value that one word of a command line can spell.
package protocol ArgumentValue {
  init?(argument: String)

  /// What a valid word is, as words that follow "takes".
  static var expectation: String { get }
  /// Every valid word, where they are few.
  static var choices: [String] { get }
}

extension ArgumentValue {
  package static var choices: [String] { [] }
}

extension ArgumentValue where Self: CaseIterable & RawRepresentable<String> {
  package init?(argument: String) { self.init(rawValue: argument.lowercased()) }

  package static var expectation: String { choices.listed(with: "or") }
  package static var choices: [String] { allCases.map(\.rawValue) }
}

extension String: ArgumentValue {
  package init?(argument: String) { self = argument }

  package static var expectation: String { "text" }
}

extension Int: ArgumentValue {
  package init?(argument: String) { self.init(argument) }

  package static var expectation: String { "a whole number" }
}

extension UInt64: ArgumentValue {
  package init?(argument: String) { self.init(argument) }

  package static var expectation: String { "a whole number, not negative" }
}

extension Double: ArgumentValue {
  package init?(argument: String) {
    guard let number = Double(argument), number.isFinite else { return nil }
    self = number
  }

  package static var expectation: String { "a number" }
}

/// Its `relativePath` is the path as typed.
extension URL: ArgumentValue {
  package init?(argument: String) {
    guard !argument.isEmpty else { return nil }
    self.init(filePath: argument)
  }

  package static var expectation: String { "a path" }
}
