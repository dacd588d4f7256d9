import Basics

/// What can be wrong with tagbench.json, or with the repository that it lies in.
package enum ProjectFault: InputFault {
  case notAtRepositoryRoot
  case noSharedHistory(base: String)
  case unknownAnchor(String)
  case shallowClone
  case noCalibration
  case detachedHead
  case configOutsideRepository
  case unknownFlag(key: String, meant: String?)
  case wrongKindOfValue(key: String, takesValue: Bool)
  case notAnObject
  case laterFormat
  case noDataset
  case anchorNotText
  case noProjectFile
  case otherSettings

  package var wording: Wording {
    switch self {
    case .notAtRepositoryRoot:
      Wording("the file is not at the top of a git repository", remedy: "Move it there, and commit it.")
    case .noSharedHistory(let base):
      Wording("\(base) shares no history with HEAD here", remedy: "Fetch it, or give --base.")
    case .unknownAnchor(let anchor):
      Wording(
        "the anchor \"\(anchor)\" is no commit of this repository",
        remedy: "Fetch the whole history, or name another anchor in a change of its own.")
    case .shallowClone:
      Wording(
        "this clone lacks the history in which to find the anchor",
        remedy: "Run `git fetch --unshallow`, or give actions/checkout `fetch-depth: 0`.")
    case .noCalibration:
      Wording("this holds no calibration", remedy: "Run `tagbench ci nightly` first.")
    case .detachedHead:
      Wording("HEAD is on no branch", remedy: "Give --base.")
    case .configOutsideRepository:
      Wording(
        "the config lies outside the repository", remedy: "Move it in, so that a change can be proposed.")
    case .unknownFlag(let key, let meant):
      Wording(
        "\"\(key)\" is not a flag of `tagbench run`",
        remedy: meant.asSuggestion ?? "See `tagbench run --help`.")
    case .wrongKindOfValue(let key, let takesValue):
      Wording(
        "the value of \"\(key)\" is of the wrong kind",
        remedy: takesValue ? "Make it text in quotes, or a number." : "Make it true or false.")
    case .notAnObject:
      Wording(
        "this is not a JSON object",
        remedy:
          #"Write it like {"dataset": "photos", "engine": "neural"}, with straight quotes and no comments."#)
    case .laterFormat:
      Wording("the file is in a later format", remedy: "Install a newer tagbench.")
    case .noDataset:
      Wording("it names no \"dataset\"", remedy: "Give the path of a labels file, or of its folder.")
    case .anchorNotText:
      Wording("\"anchor\" is not text", remedy: "Give a commit's hash, in quotes.")
    case .noProjectFile:
      Wording(
        "there is no \(ProjectFile.name) here or above", remedy: "Write one with `tagbench init DATASET`.")
    case .otherSettings:
      Wording(
        "the file already exists, with other settings",
        remedy: "Edit it. `tagbench init` with no dataset writes any workflow that is missing.")
    }
  }
}
