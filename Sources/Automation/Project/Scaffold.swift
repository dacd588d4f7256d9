import Basics
import Foundation

/// The files that `tagbench init` puts into a team's repository.
package struct Scaffold {
  /// What became of one file, by its path in the repository.
  package enum Outcome {
    case written(String)
    case unchanged(String)
    /// Another file has its name, and was left as it is.
    case taken(String)
  }

  private let project: ProjectFile
  private let files: [(path: String, contents: Data)]

  /// The top of the git repository that holds the working folder, or else that folder.
  package static var top: URL { Git(in: .currentDirectory()).top ?? .currentDirectory() }

  /// The workflows install tagbench's `version` from the git repository `source`.
  package init(_ project: ProjectFile, version: String, source: String?) throws {
    self.project = project
    let ownersCopy = #""https://github.com/${GITHUB_REPOSITORY_OWNER-}/tagbench""#
    let program = Embedded.programSH.replacing("@VERSION@", with: version)
      .replacing("@SOURCE@", with: source.map { "'\($0.replacing("'", with: #"'\''"#))'" } ?? ownersCopy)
    files = [
      (Checkout.programScript, Data(program.utf8)),
      (".github/workflows/tagbench-gate.yml", Data(Embedded.gateYML.utf8)),
      (".github/workflows/tagbench-nightly.yml", Data(Embedded.nightlyYML.utf8)),
    ]
  }

  /// Writes those that are missing. Throws, before writing any, if a tagbench.json says something else.
  package func write() throws -> [Outcome] {
    var outcomes = [Outcome.unchanged(ProjectFile.name)]
    if !project.url.isTaken {
      try AtomicFile.write(project.json(), to: project.url)
      outcomes = [.written(ProjectFile.name)]
    } else if try ProjectFile(at: project.url).settings != project.settings {
      throw project.error(.otherSettings)
    }
    for (path, contents) in files {
      let file = project.folder.appending(path: path)
      if file.isTaken {
        outcomes.append((try? Data(contentsOf: file)) == contents ? .unchanged(path) : .taken(path))
      } else {
        try AtomicFile.write(contents, to: file)
        outcomes.append(.written(path))
      }
    }
    return outcomes
  }

  /// The files that the settings name and git does not track, which a workflow would therefore not find.
  package var uncommittedInputs: [String] {
    let git = Git(in: project.folder)
    return project.texts.sorted().filter { path in
      let isFile = URL(filePath: path, relativeTo: project.folder.appending(path: "./")).isTaken
      return isFile && git.attempt("ls-files", "--error-unmatch", "--", path) == nil
    }
  }
}
