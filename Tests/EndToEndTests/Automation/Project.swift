import Foundation
import TestSupport
import Testing

/// A team's repository, empty at first, with a local origin, an installed tagbench and a stand-in for GitHub.
///
/// The real `gh` talks to that stand-in through a Unix socket, and so never reaches a network.
final class Project {
  /// What the stand-in was asked to change, and the comments that were posted.
  struct GitHubState: Decodable {
    var writes: [String]
    var comments: [String]
  }

  let scratch: Scratch
  private let server: WatchedRun

  init() throws {
    let scratch = try Scratch()
    self.scratch = scratch
    let mock = Repository.file("Tests/EndToEndTests/Fixtures/mock_github.py").path
    server = try WatchedRun(scratch.process(for: ["python3", mock, "github.sock", "github.json"]))
    try server.wait { scratch.holds("github.json") }
    try scratch.write("http_unix_socket: \(scratch["github.sock"].path)\n", to: ".config/gh/config.yml")
    // `gh` wants a remote that looks like GitHub, which git itself may not contact.
    try scratch.write("[remote \"github\"]\nurl = https://github.com/acme/tags\n", to: ".gitconfig")
    try scratch.shell("mkdir bin clone && ln -s '\(Scratch.binary.path)' bin/tagbench")
    try output(
      of: "git init -q --bare -b main ../origin.git; git init -q -b main; git remote add origin ../origin.git"
    )
  }

  var gitHub: GitHubState {
    get throws { try JSONDecoder().decode(GitHubState.self, from: Data(contentsOf: scratch["github.json"])) }
  }

  /// Runs shell commands in the clone, with none of the user's own settings. `save` commits every change.
  func run(_ script: String, variables: [String] = []) throws -> Finished {
    let environment = [
      "PATH=\(scratch["bin"].path):/usr/bin:/bin", "HOME=\(scratch.url.path)", "GIT_AUTHOR_NAME=Dev",
      "GIT_COMMITTER_NAME=Dev", "EMAIL=dev@example.com", "GITHUB_REPOSITORY=acme/tags", "GH_REPO=acme/tags",
      "GITHUB_STEP_SUMMARY=\(scratch["summary.md"].path)", "GH_NO_UPDATE_NOTIFIER=1",
      "GIT_ALLOW_PROTOCOL=file",
    ]
    let preamble = "save() { git add -A; git commit -qm Change --allow-empty; }; cd clone"
    return try scratch.run(
      ["env", "-i"] + environment + variables + ["bash", "-ec", "\(preamble)\n\(script)"])
  }

  /// The standard output of commands that must succeed.
  @discardableResult
  func output(of script: String, sourceLocation: SourceLocation = #_sourceLocation) throws -> String {
    let finished = try run(script)
    try #require(
      finished.status == 0, "\(finished.output)\n\(finished.errors)", sourceLocation: sourceLocation)
    return finished.output
  }

  /// Runs the `run:` steps of a written workflow's job as they stand, in a fresh clone that `checkout` prepares.
  ///
  /// The clone is ../job. The status is that of the first step that fails, and later steps still run.
  func runJob(
    _ job: String, of workflow: String, checkout: String = ":", variables: [String] = ["GH_TOKEN=write"]
  ) throws -> Finished {
    let lines = try scratch.text(of: "clone/.github/workflows/tagbench-\(workflow).yml").split(
      separator: "\n")
    let steps = lines.drop { $0 != "  \(job):" }.dropFirst().prefix { $0.hasPrefix("    ") }
      .compactMap { $0.firstMatch(of: /^ +(?:- )?run: (.*)/)?.1 }
    try #require(steps.count >= 2)
    let script =
      ["rm -rf ../job; git clone -q ../origin.git ../job; cd ../job; \(checkout); status=0"]
      + steps.map { "{ \($0)\n} || { failed=$?; ((status)) || status=$failed; }" } + ["exit $status"]
    return try run(script.joined(separator: "\n"), variables: variables)
  }

  /// Makes a change on a branch of main, and gates it as GitHub would pull request 7.
  func gate(_ change: String, token: String = "write") throws -> Finished {
    try output(
      of: "git switch -qC change main\n\(change)\nsave; git push -qf origin change; git switch -q main")
    return try runJob(
      "gate", of: "gate", checkout: "git switch -q --detach; git merge -q --no-ff --no-edit origin/change",
      variables: ["GH_TOKEN=\(token)", "GITHUB_REF=refs/pull/7/merge"])
  }

  func mergeChange() throws {
    try output(of: "git merge -q --no-ff --no-edit change; git push -q origin main")
  }

  /// Sets up 112 typed tags that are all read right. `silence N` makes N more unreadable, at 0.9 points each.
  func startOnTypedTags() throws {
    let rows = (0..<112).map {
      "s\($0),\(["PATAGONIA,Patagonia", "MADEWELL,Madewell", "NIKE,Nike"][$0 % 3])\n"
    }
    try scratch.write("id,text,brand\n" + rows.joined(), to: "clone/data/labels.csv")
    try scratch.write(
      """
      #!/bin/sh
      awk -F, -v OFS=, -v left=$1 'NR > 1 && $2 != "-x-" && left-- > 0 { $2 = "-x-" } 1' data/labels.csv >../labels.csv
      mv ../labels.csv data/labels.csv
      """, to: "bin/silence")
    try output(of: "chmod +x ../bin/silence; tagbench init data; save; git push -q origin main")
  }
}
