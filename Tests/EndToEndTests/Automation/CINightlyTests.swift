import TestSupport
import Testing

struct CINightlyTests {
  private let project: Project

  init() throws {
    project = try Project()
    try project.startOnTypedTags()
  }

  private func night(_ day: Int, after change: String = ":") throws -> Finished {
    try project.run("\(change)\ntagbench ci nightly --night 2026-01-0\(day)")
  }

  @Test func aLossFailsAgainstTheNightBeforeEvenInDataThatGitIgnores() throws {
    #expect(
      try night(
        1, after: "git rm -rq --cached data; echo /data/ >.gitignore; git commit -qa --amend -m Start"
      ).status == 0)
    #expect(try night(2, after: "silence 9").status == 1)
    #expect(
      try project.scratch.text(of: "clone/runs/nightly/history/2026-01-02/gate.json").contains("failed"))
  }

  @Test func smallLossesFailAgainstTheAnchor() throws {
    #expect(try night(1, after: "silence 1; save").status == 0)
    #expect(try night(2, after: "silence 1; save").status == 1)
    #expect(try project.scratch.text(of: "clone/runs/nightly/run/gate.json").contains("failed"))
  }

  @Test func aNightThatCannotStartNeverPassesOffTheOneBefore() throws {
    #expect(try night(1).status == 0)
    #expect(try night(2, after: "rm -r data").status == 2)
    #expect(try project.output(of: "ls runs/nightly/history") == "2026-01-01\n")
    #expect(try project.run("tagbench ci propose").status == 2)
  }

  @Test func theSiteOfAnEarlierVersionIsMovedOutWhole() throws {
    let earlier =
      "mkdir -p runs/nightly/site; (cd runs/nightly/site; touch .made-by-nightly; echo Tag text >index.html)"
    #expect(try night(1, after: earlier).status == 0)
    #expect(
      try project.output(of: "grep -rl 'Tag text$' runs/nightly") == "runs/nightly/site.bak/index.html\n")
  }

  @Test func anOriginOutOfReachIsNotTakenForAnEmptyHistory() throws {
    #expect(
      try project.run("mv ../origin.git ../gone; tagbench ci nightly --history-branch nights").status == 4)
  }

  @Test func mergedShardsFeedTheNight() throws {
    try project.output(
      of: """
        for k in 1 2; do tagbench run --shard $k/2 --out ../shards/$k; done
        tagbench merge ../shards/* --out ../merged; tagbench ci nightly --run ../merged --night 2026-01-01
        """)
    #expect(
      try project.scratch.text(of: "clone/runs/nightly/history/2026-01-01/gate.json").contains("passed"))
  }

  @Test(arguments: [(true, false), (false, true)])
  func adviceMustBeBothRecommendedAndForTheApp(recommended: Bool, likeTheApp: Bool) throws {
    #expect(
      try propose(high: 85, recommended: recommended, likeTheApp: likeTheApp).hasPrefix("No pull request"))
    #expect(try project.output(of: "git ls-remote origin 'tagbench/*'") == "")
  }

  @Test func onePullRequestIsKeptUpToDateUntilSomeoneAddsToIt() throws {
    try propose(high: 85)
    try propose(high: 88)
    #expect(try project.gitHub.writes == ["createPullRequest", "PATCH /pulls/8"])
    #expect(try project.output(of: "git status --short") == "")

    try project.output(of: "git switch -q tagbench/calibration; save; git push -q; git switch -q main")
    #expect(try propose(high: 90).contains("someone has added to #8"))
    try project.output(of: "git merge -q tagbench/calibration; tagbench run --out ../run")
    #expect(try project.scratch.text(of: "run/run.json").contains(#""high" : 88"#))
    #expect(try propose(high: 88).contains("already holds these settings"))
  }

  @discardableResult
  private func propose(high: Int, recommended: Bool = true, likeTheApp: Bool = true) throws -> String {
    try project.scratch.write(
      #"{"changeRecommended": \#(recommended), "likeTheApp": \#(likeTheApp), "fitForApp": false}"#,
      to: "advice/calibration.json")
    try project.scratch.write(#"{"bands": {"high": \#(high)}}"#, to: "advice/config.json")
    try project.scratch.write("Advice", to: "advice/calibration.md")
    return try project.output(of: "GH_TOKEN=write tagbench ci propose --calibration ../advice")
  }
}
