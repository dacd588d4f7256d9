import Foundation

/// git, in one checkout.
struct Git {
  /// Who the commits that tagbench makes are by, since a CI machine has no identity.
  static let botEmail = "tagbench@localhost"

  private var tool: Tool

  init(in folder: URL) {
    tool = Tool(command: ["git"], folder: folder)
    for role in ["AUTHOR", "COMMITTER"] {
      tool.environment["GIT_\(role)_NAME"] = "tagbench"
      tool.environment["GIT_\(role)_EMAIL"] = Self.botEmail
    }
  }

  @discardableResult
  func callAsFunction(_ arguments: String..., input: Data? = nil) throws -> String {
    try tool.output(arguments, input: input)
  }

  /// What git prints, or `nil`, silently, if it fails.
  @discardableResult
  func attempt(_ arguments: String...) -> String? {
    var quiet = tool
    quiet.isQuiet = true
    return try? quiet.output(arguments)
  }

  var top: URL? {
    attempt("rev-parse", "--show-toplevel").map { URL(filePath: $0, directoryHint: .isDirectory) }
  }

  var hasOrigin: Bool { attempt("remote", "get-url", "origin") != nil }

  func commit(_ revision: String) -> String? {
    attempt("rev-parse", "--verify", "--quiet", "--end-of-options", "\(revision)^{commit}")
  }

  /// Fetches a branch of origin, and returns its tip, or `nil` if there is no such branch.
  ///
  /// An origin that cannot be reached is an error, never an absent branch.
  func fetchTip(of branch: String) throws -> String? {
    guard try !self("ls-remote", "origin", "refs/heads/\(branch)").isEmpty else { return nil }
    try self("fetch", "--quiet", "origin", "refs/heads/\(branch)")
    return try self("rev-parse", "FETCH_HEAD")
  }

  /// The tree of `parent` with these files changed, or removed where they are `nil`. The checkout is untouched.
  func tree(of parent: String?, changing files: [String: Data?]) throws -> String {
    let scratch = try TemporaryFolder()
    defer { withExtendedLifetime(scratch) {} }
    var git = self
    git.tool.environment["GIT_INDEX_FILE"] = scratch.url.appending(path: "index").path
    try git("read-tree", parent ?? "--empty")
    for (path, contents) in files {
      guard let contents else {
        try git("update-index", "--force-remove", "--", path)
        continue
      }
      let blob = try git("hash-object", "-w", "--stdin", input: contents)
      try git("update-index", "--add", "--cacheinfo", "100644,\(blob),\(path)")
    }
    return try git("write-tree")
  }

  func commit(tree: String, after parent: String?, message: String) throws -> String {
    try tool.output(["commit-tree", tree, "-m", message] + (parent.map { ["-p", $0] } ?? []))
  }

  /// The entries that a command prints with `-z`.
  func list(_ arguments: String...) throws -> [String] {
    try tool.output(arguments).split(separator: "\0").map(String.init)
  }
}
