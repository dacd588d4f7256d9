import Basics

/// The commit that small losses are added up from.
enum Anchor {
  /// The commit that `project` names or, if it names none, the one that added tagbench.json to `history`.
  static func commit(of project: ProjectFile, in history: String, git: Git) throws -> String? {
    if let named = project.anchor {
      guard let commit = git.commit(named) else {
        throw InputError(ProjectFault.unknownAnchor(named), file: ProjectFile.name)
      }
      return commit
    }
    // In a shallow clone, the oldest commit seems to have added every file.
    guard git.attempt("rev-parse", "--is-shallow-repository") != "true" else {
      throw InputError(ProjectFault.shallowClone)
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
