import Foundation

/// Keeps the nights' aggregates on a branch of origin, for machines that keep nothing themselves.
struct HistoryBranch {
  private let name: String
  private let git: Git
  private let history: NightHistory
  private let tip: String?

  /// Fetches the branch, and adds to `history` the nights that it lacks.
  init(_ name: String, of git: Git, restoring history: NightHistory) throws {
    self.name = name
    self.git = git
    self.history = history
    tip = try git.fetchTip(of: name)
    guard let tip else { return }
    let missing = Set(try git.list("ls-tree", "-z", "-d", "--name-only", tip)).subtracting(history.nights)
    guard !missing.isEmpty else { return }

    let scratch = try TemporaryFolder()
    defer { withExtendedLifetime(scratch) {} }
    let archive = scratch.url.appending(path: ".tar").path
    try git("archive", "--format=tar", "--output", archive, tip)
    try Tool(command: ["tar"], folder: scratch.url).output(["--extract", "--file", archive])
    for night in missing {
      try history.restore(
        night, files: scratch.url.appending(path: night).contents(of: NightHistory.aggregateFiles))
    }
  }

  /// Commits the aggregates of `night`, and of any other that the branch lacks, and pushes them.
  func save(_ night: String) throws {
    let listed = try tip.map { try git.list("ls-tree", "-z", "-r", "--name-only", $0) } ?? []
    let saved = Set(listed.map { String($0.prefix { $0 != "/" }) }).subtracting([night])
    var changes: [String: Data?] = [:]
    // Version 1.0.0 pushed each sample's labels too.
    for path in listed where path.hasSuffix("/samples.csv") { changes.updateValue(nil, forKey: path) }
    for new in history.nights where !saved.contains(new) {
      let files = history.folder(new).contents(of: NightHistory.aggregateFiles)
      for path in NightHistory.aggregateFiles { changes.updateValue(files[path], forKey: "\(new)/\(path)") }
    }
    guard !changes.isEmpty else { return }
    let tree = try git.tree(of: tip, changing: changes)
    let commit = try git.commit(tree: tree, after: tip, message: "Add the night of \(night)")
    try git("push", "--quiet", "origin", "\(commit):refs/heads/\(name)")
  }
}
