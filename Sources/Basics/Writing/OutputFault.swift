/// What can be wrong with a place that is to be written to.
package enum OutputFault: InputFault {
  case notAFile
  case readOnly
  case folderInUse
  case unwritableFolder
  case notAGeneratedDataset
  case generatedDatasetExists
  case fileExists
  case outputIsInput(role: String)

  package var wording: Wording {
    switch self {
    case .notAFile:
      Wording("this is not a file", remedy: "Name a new file.")
    case .readOnly:
      Wording(
        "the file is read-only, so it was left as it is",
        remedy: "Make it writable, as with `chmod u+w`, or work on a copy.")
    case .folderInUse:
      Wording(
        "another tagbench is writing to this folder", remedy: "Wait for it to end, or choose another --out.")
    case .unwritableFolder:
      Wording("no folder can be written here", remedy: "Choose another --out.")
    case .notAGeneratedDataset:
      Wording("this exists and is no generated dataset", remedy: "Give --out a new or empty folder.")
    case .generatedDatasetExists:
      Wording(
        "this already holds a generated dataset",
        remedy: "Give --out another folder, or add --force to replace it.")
    case .fileExists:
      Wording("the file already exists", remedy: "Pass --force to replace it, or name another --out.")
    case .outputIsInput(let role):
      Wording("this is both \(role) and --out", remedy: "Choose another --out.")
    }
  }
}
