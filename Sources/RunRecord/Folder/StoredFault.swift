import Basics
import TagPipeline

/// What can be wrong with a run folder.
enum StoredFault: InputFault {
  case notARunFolder
  case laterFormat(Int)
  case unfinishedRun
  case onlyAShard(role: String)
  case noLabels(job: String)
  case damagedRun(Damage)
  case unreadableDocument(Document)
  case missingColumn(String)

  var wording: Wording {
    switch self {
    case .notARunFolder:
      Wording(
        "this is not a run folder: it has no run.json",
        remedy: "Name the folder that `tagbench run` was given as --out.")
    case .laterFormat(let version):
      Wording(
        "the run is in format \(version), and this tagbench reads up to \(RunManifest.currentFormatVersion)",
        remedy: "Install a newer tagbench.")
    case .unfinishedRun:
      Wording("the run is unfinished", remedy: "Repeat its command, which resumes it.")
    case .onlyAShard(let role):
      Wording("\(role) is only a shard", remedy: "Join the shards with `tagbench merge` first.")
    case .noLabels(let job):
      Wording(
        "the run has no labels, so there is nothing to \(job) on",
        remedy: "Fill in the dataset's brand column, or another label, and run it again.")
    case .damagedRun(let damage):
      Wording(
        "the run is damaged: \(damage.clause)",
        remedy: "Restore the file, or make the run again with --force.")
    case .unreadableDocument(let document):
      Wording("the file is damaged, or from a newer tagbench", remedy: document.remedy)
    case .missingColumn(let name):
      Wording("there is no \(name) column", remedy: "Run `tagbench report` on the run.")
    }
  }
}

extension StoredFault {
  enum Damage {
    case missingFile
    case missingLines
    case missingSamples(found: Int, expected: Int)
    /// The names of the members that lead to the fault; none if the line is no object.
    case line(path: [String])
    case undecodable(DecodingError)
    case brokenRequirement(SettingRequirement)

    fileprivate var clause: String {
      switch self {
      case .missingFile: "this file is missing or unreadable"
      case .missingLines: "some of its lines are missing"
      case .missingSamples(let found, let expected): "it holds \(found) of \(expected) samples"
      case .line([]): "the line is not a JSON object"
      case .line(let path): "\"\(path.joined(separator: "."))\" is missing or wrong"
      case .undecodable(let error): error.plainDescription
      case .brokenRequirement(let requirement): requirement.description
      }
    }
  }

  /// A small file that a command can write again.
  enum Document {
    case verdict, changes, summary, reportChoices

    fileprivate var remedy: String {
      switch self {
      case .verdict: "Run `tagbench gate` again."
      case .changes: "Pass --baseline to compare again, or remove the file."
      case .summary: "Run `tagbench report` on the run."
      case .reportChoices: "Run `tagbench report` on the run with --photos or --no-photos."
      }
    }
  }
}
