import Basics
import CommandKit
import Foundation

/// One state of a repository, which is evaluated by its own settings, files and version of tagbench.
final class Checkout {
  /// A script that prints the path of the tagbench that this state of the repository is pinned to.
  static let programScript = ".github/tagbench/program"
  /// Ignored folders that hold compiled code, which must not be shared between two states of it.
  private static let buildFolders: Set = [".build", "__pycache__"]

  let project: ProjectFile
  private let worktree: Worktree?
  private var knownProgram: Tool?

  /// The working tree.
  init(_ project: ProjectFile) {
    self.project = project
    worktree = nil
  }

  /// A commit of the same repository. One from before there was a tagbench.json takes the `fallback` settings.
  init(at commit: String, beside current: Checkout, fallback: ProjectFile) throws {
    let worktree = try Worktree(at: commit, of: current.git)
    self.worktree = worktree
    let file = worktree.url.appending(path: ProjectFile.name)
    let own = try file.isTaken ? ProjectFile(at: file) : fallback
    project = own.moved(from: current.project.folder, to: file)
    // The worktree is scratch, and its file may be a link to one that is not.
    unlink(file.path)
    try AtomicFile.write(project.json(), to: file)

    // What git does not hold, such as downloaded photos, is the same for both.
    let ignored = try current.git.list(
      "ls-files", "-z", "--others", "--ignored", "--exclude-standard", "--directory")
    for path in ignored + project.texts { try link(path, from: current.project.folder) }
  }

  var git: Git { Git(in: project.folder) }

  /// The pinned tagbench or, where none is pinned, this one. It runs users' commands, and so gets no token.
  func program() throws -> Tool {
    if let knownProgram { return knownProgram }
    var path = URL(filePath: "/proc/self/exe").resolvingSymlinksInPath().path
    if project.folder.appending(path: Self.programScript).isTaken {
      let script = Tool(command: ["bash"], folder: project.folder, environment: ["TAGBENCH_RUNNING": path])
      path = try script.output([Self.programScript])
    }
    let program = Tool(
      command: [path], folder: project.folder, environment: ["GH_TOKEN": nil, "GITHUB_TOKEN": nil])
    knownProgram = program
    return program
  }

  /// Makes a run in `folder`, replacing any that is there, and returns its gist. `role` names it for the log.
  @discardableResult
  func evaluate(as role: String, into folder: URL, showsPhotos: Bool) throws -> String {
    Console.note("Running \(role).")
    return try program().output(
      ["run", "--out", folder.path, "--force"] + (showsPhotos ? [] : ["--no-photos"]))
  }

  /// Lets this checkout see a file or folder of the working tree that it lacks.
  private func link(_ path: String, from source: URL) throws {
    let steps = path.split(separator: "/").map(String.init)
    guard !path.hasPrefix("/"), !steps.contains(".."), Self.buildFolders.isDisjoint(with: steps) else {
      return
    }
    let relative = steps.joined(separator: "/")
    let (original, link) = (source.appending(path: relative), project.folder.appending(path: relative))
    guard original.isTaken, !link.isTaken else { return }
    try FileManager.default.createDirectory(
      at: link.deletingLastPathComponent(), withIntermediateDirectories: true)
    try FileManager.default.createSymbolicLink(atPath: link.path, withDestinationPath: original.path)
  }
}

/// A commit, checked out for as long as this object lives.
private final class Worktree {
  let url: URL
  private let git: Git
  private let scratch: TemporaryFolder

  init(at commit: String, of git: Git) throws {
    self.git = git
    scratch = try TemporaryFolder()
    // A dataset is named after its folder, which may be the repository's.
    url = scratch.url.appending(path: git.top?.lastPathComponent ?? "checkout")
    try git("worktree", "add", "--quiet", "--detach", url.path, commit)
  }

  deinit { git.attempt("worktree", "remove", "--force", url.path) }
}
