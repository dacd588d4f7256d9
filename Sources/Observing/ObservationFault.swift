import Basics
import Tables
import Transcript

/// What can be wrong with a file of observations, or with what an observer says.
enum ObservationFault: InputFault {
  case noIdentity(cause: String)
  case changedIdentity(flag: String, from: String, to: String)
  case malformedAnswer(MalformedObservation, flag: String)
  case brandNotEmbedded(String, cause: String?)
  case boxOutsidePhoto
  case linesRunUpwards
  case brokenFile(JSONOutline.Flaw)
  case noObservation
  case notJSON
  case malformed(MalformedObservation)
  case nothingRead(exampleKey: String)
  case noID

  var wording: Wording {
    switch self {
    case .noIdentity(let cause):
      Wording(
        "\(cause) before it printed its identity",
        remedy:
          "Try it in a shell. Its first line must be like {\"identity\": \"my-model 1.0\"}, and flushed.")
    case .changedIdentity(let flag, let from, let to):
      Wording(
        "the \(flag) first gave the identity \(from.quoted), and now gives \(to.quoted)",
        remedy: "Print the same identity every time, with no clock or process id in it.")
    case .malformedAnswer(let fault, let flag):
      Wording("in an answer of the \(flag), \(fault.problem)", remedy: fault.remedy)
    case .brandNotEmbedded(let name, let cause):
      Wording(
        "the brand \(name.quoted) could not be embedded: \(cause ?? "the answer was garbled")",
        remedy: "Run the same command again, perhaps with a longer --deadline.")
    case .boxOutsidePhoto:
      Wording(
        "a box lies outside the photo",
        remedy: "Give boxes as [x, y, width, height], and the size of the upright photo.")
    case .linesRunUpwards:
      Wording(
        "here and in most photos, the lines run from the bottom to the top",
        remedy:
          "Check \"coordinates\": y runs down in pixels, and up in Vision's. List the lines from the top.")
    case .brokenFile(let flaw):
      Wording(flaw.problem, remedy: "Write one whole JSON object for each photo, or remove it.")
    case .noObservation:
      Wording("the file holds no observation", remedy: "Check that it is the right file.")
    case .notJSON:
      Wording("this is not valid JSON", remedy: "Write it with straight double quotes.")
    case .malformed(let fault):
      Wording(fault.problem, remedy: fault.remedy)
    case .nothingRead(let exampleKey):
      Wording(
        "nothing in the observation is read, such as the key \(exampleKey.quoted)",
        remedy: "Give its text under \"lines\", or \"lines\": [] for a photo without any.")
    case .noID:
      Wording("the observation has no \"id\"", remedy: "Give it the id of its sample.")
    }
  }
}

extension JSONOutline.Flaw {
  fileprivate var problem: String {
    switch self {
    case .otherValue: "this is not an observation, which starts with {"
    case .unclosedObject: "the observation is cut short"
    case .unclosedArray: "the array is cut short"
    }
  }
}
