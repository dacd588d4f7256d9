import TestSupport
import Testing

struct NightlyStepTests {
  let project: Project

  init() throws { project = try Project() }

  @Test func nightsSurviveOnABranchAndSyntheticDataProposesNothing() throws {
    for night in ["2026-01-01", "2026-01-02"] {
      try project.output(
        of: """
          rm -rf runs && cd ~
          clone/scripts/ci/history-branch --restore
          clone/scripts/ci/nightly --night \(night)
          clone/scripts/ci/history-branch --save
          clone/scripts/ci/propose
          """)
    }
    #expect(
      try project.output(of: "git -C ../origin.git ls-tree --name-only tagbench/history")
        == "2026-01-01\n2026-01-02\n")
    #expect(try project.scratch.text(of: "clone/runs/nightly/site/history.csv").contains("2026-01-01"))
    #expect(try project.output(of: "cmp runs/nightly/{site/index,run/report}.html; git status --short") == "")
    #expect(project.requests == [])
  }

  @Test func aNightThatCannotStartNeverPassesOffTheOneBefore() throws {
    try project.output(of: "scripts/ci/nightly --night 2026-01-01")
    #expect(try project.run("TAGBENCH_DATASET=absent scripts/ci/nightly --night 2026-01-02").status == 2)
    #expect(try project.output(of: "ls runs/nightly/history") == "2026-01-01\n")
    #expect(try project.run("scripts/ci/propose").status == 2)
  }

  @Test func foldersThatItNeverMadeAreKeptAndAGateThatCannotRunLeavesNoVerdict() throws {
    try project.output(
      of: """
        mkdir -p out/{site,calibration} && touch out/{site,calibration}/mine
        scripts/ci/evaluate --out tonight && scripts/ci/nightly --out out --run tonight --baseline tonight --night 2026-01-01
        """)
    #expect(
      try project.run("scripts/ci/nightly --out out --run tonight --baseline absent --night 2026-01-02")
        .status == 2)
    #expect(try project.output(of: "ls out/history/*/gate.json") == "out/history/2026-01-01/gate.json\n")
    #expect(try project.output(of: "ls -d out/*.bak-* | wc -l; ls out/*.bak-*/mine | wc -l") == "2\n2\n")
  }

  @Test func anOriginOutOfReachIsNotTakenForAnEmptyHistory() throws {
    #expect(try project.run("mv ../origin.git ../gone && scripts/ci/history-branch --restore").status != 0)
  }

  @Test func mergedShardsGiveTheWholeRunAndFeedTheNight() throws {
    try project.output(
      of: """
        scripts/ci/evaluate --out runs/whole
        for k in 1 2; do scripts/ci/evaluate --out runs/shards/shard-$k -- --shard $k/2; done
        scripts/ci/merge && scripts/ci/nightly --run runs/merged --baseline runs/whole --night 2026-01-01
        """)
    let kept = try project.scratch.text(of: "clone/runs/nightly/history/2026-01-01/samples.csv")
    #expect(try kept == project.scratch.text(of: "clone/runs/whole/samples.csv"))
    #expect(
      try project.scratch.text(of: "clone/runs/nightly/history/2026-01-01/gate.json").contains("passed"))
    #expect(try project.run("rm -r runs/shards/shard-2 && scripts/ci/merge").status != 0)
  }

  @Test(arguments: [(true, false), (false, true)])
  func adviceMustBeBothRecommendedAndFit(recommended: Bool, fit: Bool) throws {
    #expect(try propose(high: 85, recommended: recommended, fit: fit).hasPrefix("No pull request"))
    #expect(try project.output(of: "git ls-remote origin 'tagbench/*'") == "")
    #expect(project.requests == [])
  }

  @Test func onePullRequestIsKeptUpToDateUntilSomeoneAddsToIt() throws {
    let proposed = "git -C ../origin.git show tagbench/calibration:config.json"
    try propose(high: 85)
    try propose(high: 88)
    #expect(project.requests.map { $0.prefix(9) } == ["pr create", "api --sil"])
    #expect(project.requests.last?.contains("PATCH repos/{owner}/{repo}/pulls/7 --field body=@") == true)
    #expect(try project.output(of: proposed).contains("88"))
    #expect(try project.output(of: "git status --short") == "")

    try project.output(
      of:
        "git switch -q tagbench/calibration && git commit -qm Mine --allow-empty && git push -q && git switch -q main"
    )
    #expect(try propose(high: 90).contains("someone has added to #7"))
    #expect(try project.output(of: "git merge -q tagbench/calibration && \(proposed)").contains("88"))
    #expect(try propose(high: 88).contains("already holds these settings"))
  }

  @discardableResult
  private func propose(high: Int, recommended: Bool = true, fit: Bool = true) throws -> String {
    try project.scratch.write(
      #"{"changeRecommended": \#(recommended), "fitForApp": \#(fit)}"#, to: "advice/calibration.json")
    try project.scratch.write(#"{"bands": {"high": \#(high)}}"#, to: "advice/config.json")
    return try project.output(of: "scripts/ci/propose --calibration ../advice")
  }
}
