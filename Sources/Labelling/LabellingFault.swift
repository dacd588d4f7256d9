import Basics

/// What can be wrong with what `label` was given.
enum LabellingFault: InputFault {
  case uneditableRows
  case unusablePort(Int)

  var wording: Wording {
    switch self {
    case .uneditableRows:
      Wording(
        "not every sample has a row that can be edited",
        remedy: "Save the file as CSV in UTF-8, and try again.")
    case .unusablePort(let port):
      Wording("port \(port) cannot be used", remedy: "Choose another --port, or leave it out.")
    }
  }
}
