import Foundation
import TestSupport
import Testing

/// A team's repository that uses the workflow steps: a clone with a local origin, a text dataset and a mock `gh`.
struct Project {
  /// Logs its arguments, and knows of pull request 7 once one has been created.
  private static let mockGitHub = """
    #!/bin/sh
    log=$(dirname "$0")/../gh.log
    if [ "$2" != list ]; then echo "$*" >>"$log"; elif grep -qs '^pr create' "$log"; then echo 7; fi
    """

  let scratch: Scratch

  init() throws {
    scratch = try Scratch()
    try scratch.write(Self.mockGitHub, to: "bin/gh")
    try scratch.write("/runs/\n", to: "clone/.gitignore")
    try output(
      of: """
        chmod +x ../bin/gh
        mkdir scripts && cp -R "$ROOT"/scripts/{ci,common.sh} scripts
        "$TAGBENCH_PROGRAM" dataset generate --text --count 60 --comps 300 --brands 600 --out datasets/sample
        git init -q --bare -b main ../origin.git && git init -q -b main && git remote add origin ../origin.git
        git add -A && git commit -qm Start && git push -q origin main
        """)
  }

  /// What `gh` was asked to change.
  var requests: [String] { ((try? scratch.text(of: "gh.log")) ?? "").split(separator: "\n").map(String.init) }

  /// Runs shell commands in the clone, with none of the user's own settings.
  func run(_ script: String) throws -> Finished {
    let environment = [
      "PATH=\(scratch["bin"].path):/usr/bin:/bin", "HOME=\(scratch.url.path)", "ROOT=\(Repository.root.path)",
      "TAGBENCH_PROGRAM=\(Scratch.binary.path)", "GITHUB_STEP_SUMMARY=\(scratch["summary.md"].path)",
      "GIT_AUTHOR_NAME=Dev", "GIT_COMMITTER_NAME=Dev", "EMAIL=dev@example.com",
    ]
    return try scratch.run(["env", "-i"] + environment + ["bash", "-ec", "cd clone\n\(script)"])
  }

  /// The standard output of commands that must succeed.
  @discardableResult
  func output(of script: String, sourceLocation: SourceLocation = #_sourceLocation) throws -> String {
    let finished = try run(script)
    try #require(finished.status == 0, "\(finished.errors)", sourceLocation: sourceLocation)
    return finished.output
  }
}
