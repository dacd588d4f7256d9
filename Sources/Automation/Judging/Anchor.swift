import Basics

/// The commit that small losses are added up from.
enum Anchor {
  /// The commit that `project` names or, if it names none, the one that added tagbench.json to `history`.
  static func commit(of project: ProjectFile, in history: String, git: Git) throws -> String? {
    if let named = project.anchor {
      guard let commit = git.commit(named) else {
        throw InputError(
          "the anchor \"\(named)\" is no commit of this repository", file: ProjectFile.name,
          remedy: "Fetch the whole history, or name another anchor in a change of its own.")
      }
      return commit
    }
    // In a shallow clone, the oldest commit seems to have added every file.
    guard git.attempt("rev-parse", "--is-shallow-repository") != "true" else {
      throw InputError(
        "this clone lacks the history in which to find the anchor",
        remedy: "Run `git fetch --unshallow`, or give actions/checkout `fetch-depth: 0`.")
    }
    let additions = git.attempt(
      "log", "--first-parent", "--diff-filter=A", "--no-patch", "--format=%H", history, "--", ProjectFile.name
    )
    return additions?.split(separator: "\n").last.map(String.init)
  }
}

extension String {
  /// A commit's hash, as people cite it.
  var shortHash: Substring { prefix(10) }
}
