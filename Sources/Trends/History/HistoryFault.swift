import Basics

/// What can be wrong with a folder of nightly runs.
enum HistoryFault: InputFault {
  case noReadableRun(firstReason: String?, isItselfARun: Bool)
  case shard

  var wording: Wording {
    switch self {
    case .noReadableRun(let firstReason, let isItselfARun):
      Wording(
        "no readable run folder is in here",
        remedy: firstReason
          ?? (isItselfARun
            ? "This is itself a run: name the folder above it."
            : "Name a folder that holds the --out folders of runs."))
    case .shard:
      Wording("it is one shard of a run", remedy: "Join the shards with `tagbench merge`.")
    }
  }
}
