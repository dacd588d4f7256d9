import Foundation
import TestSupport
import Testing

/// From an empty repository, through `init`, to the steps of the workflows that it writes.
struct TeamRepositoryTests {
  /// Empties the text of the next nine samples whose brand is right, which is 0.9 points of brand accuracy.
  private static let loseNineBrands = #"""
    tagbench run --out ../now --force --no-photos >/dev/null
    python3 - <<'PYTHON'
    import csv, json
    right = [row["id"] for row in csv.DictReader(open("../now/samples.csv")) if row["brand_correct"] == "1" and row["brand"]]
    lines = [json.loads(line) for line in open("data/observations.jsonl")]
    lost = [{**line, "lines": []} if line["id"] in right[:9] else line for line in lines]
    open("data/observations.jsonl", "w").writelines(json.dumps(line) + "\n" for line in lost)
    PYTHON
    """#

  private let project: Project

  init() throws { project = try Project() }

  private func startOnObservations(flags: String = "") throws {
    try project.output(
      of: """
        tagbench dataset generate --observations --count 1000 --comps 3000 --out data
        # Generated data is never for the app, so it is passed off as real.
        sed -i 's/,synthetic$//; s/,true$//' data/*.csv; sed -i 's/"synthetic":true/"device":"iPhone15,2"/' data/observations.jsonl
        echo '{}' >config.json
        tagbench init data --observations data/observations.jsonl --config config.json \(flags)
        save; git push -q origin main
        """)
  }

  private func expect(
    _ finished: Finished, status: Int32, at place: SourceLocation = #_sourceLocation
  ) {
    #expect(
      finished.status == status, "\(finished.output)\n\(finished.errors.suffix(1500))", sourceLocation: place)
  }

  @Test func harmFailsAndOneCommentFollowsEachPush() throws {
    try startOnObservations()
    expect(try project.gate("echo Notes >notes.md"), status: 0)
    #expect(try project.gitHub.comments.first?.contains("Gate passed") == true)

    expect(try project.gate(#"echo '{"bands": {"high": 3, "medium": 2, "low": 1}}' >config.json"#), status: 1)
    expect(try project.gate(#"sed -i 's/^{/{"as-of": "2035-01-01",/' tagbench.json"#), status: 1)
    #expect(try project.gitHub.comments.map { $0.contains("Gate failed") } == [true])
    #expect(try project.scratch.text(of: "job/runs/gate/change/junit.xml").contains("<failure"))

    expect(try project.gate(#"echo '{"bnads": 1}' >config.json"#), status: 2)
    #expect(try project.gitHub.comments.map { $0.contains("could not run") } == [true])
    #expect(
      try project.gitHub.writes == ["POST /issues/7/comments"]
        + repeatElement("PATCH /issues/comments/122", count: 3))
    #expect(try project.output(of: "cd ../job; git status --short; git worktree list | wc -l") == "1\n")
  }

  @Test func theSecondOfTwoSmallLossesFails() throws {
    try startOnObservations()
    expect(try project.gate(Self.loseNineBrands), status: 0)
    try project.mergeChange()
    expect(try project.gate(Self.loseNineBrands), status: 1)
    #expect(try project.gitHub.comments.first?.contains("Small losses have added up") == true)
    #expect(try project.scratch.text(of: "job/runs/gate/change/gate.json").contains("failed"))
  }

  @Test func threeNightsMakeAHistoryAndOneProposal() throws {
    try startOnObservations(flags: "--set bands.high=99 --set bands.medium=98 --set bands.low=97")
    for night in 1...3 {
      let finished = try project.runJob("calibrate", of: "nightly")
      expect(finished, status: 0)
      #expect(finished.output.contains("Against the anchor"))
      #expect(finished.output.contains("Against the night before") == (night > 1))
      #expect(finished.output.contains("Site: runs/nightly/site/index.html"))
    }
    #expect(
      try project.scratch.text(of: "job/runs/nightly/site/index.html").contains(#"href="history.html""#))
    #expect(try project.scratch.text(of: "job/runs/nightly/site/history.csv").ranges(of: "passed").count == 3)
    #expect(try project.output(of: "git -C ../origin.git ls-tree tagbench/history | wc -l") == "3\n")
    #expect(try project.gitHub.writes == ["createPullRequest", "PATCH /pulls/8", "PATCH /pulls/8"])
    // The settings that would override the proposed thresholds go.
    let proposed = try project.output(of: "git -C ../origin.git show tagbench/calibration:tagbench.json")
    #expect(!proposed.contains("bands.high"))
  }

  @Test func aRefutedThresholdFailsTheNight() throws {
    try startOnObservations(
      flags: "--set bands.high=3 --set bands.medium=2 --set bands.low=1 --outcome price")
    let night = try project.run("tagbench ci nightly")
    expect(night, status: 1)
    #expect(night.output.contains("refute the threshold in force"))
    #expect(try project.scratch.text(of: "clone/runs/nightly/site/history.csv").contains("failed"))
  }

  @Test func aReaderCommandIsGatedOnPhotosInGitLFS() throws {
    try project.scratch.write(
      Data(contentsOf: Repository.file("datasets/odd-images/plain.jpg")), to: "clone/data/a.jpg")
    try project.scratch.write("id,image,brand\na,a.jpg,Nike\n", to: "clone/data/labels.csv")
    try project.scratch.write("def read(): return 'NIKE'\n", to: "clone/model.py")
    try project.scratch.write(
      """
      import json, sys, model
      print('{"identity": "mine"}', flush=True)
      for _ in sys.stdin: print(json.dumps({"lines": [{"text": model.read()}]}), flush=True)
      """, to: "clone/read.py")
    try project.output(
      of: """
        git lfs install; git lfs track '*.jpg'; echo __pycache__/ >.gitignore
        git remote set-url origin "file://$HOME/origin.git"
        tagbench init data --reader-command 'python3 read.py'; save; git push -q origin main
        """)
    expect(try project.gate("echo '# A remark.' >>model.py"), status: 0)
    #expect(try project.scratch.column("brand", of: "job/runs/gate/baseline/samples.csv") == ["Nike"])
    expect(try project.gate("sed -i s/NIKE/ZARA/ model.py"), status: 1)
  }

  @Test func aForksPullRequestGetsItsVerdictAndSummaryWithoutAComment() throws {
    try project.startOnTypedTags()
    expect(try project.gate("silence 9", token: "read-only"), status: 1)
    #expect(try project.scratch.text(of: "summary.md").contains("Gate failed"))
    #expect(try project.gitHub.writes == [])
  }

  @Test func aPushWarmsTheCacheThatANewPullRequestReads() throws {
    try project.output(
      of: "tagbench dataset generate --count 2 --out data; tagbench init data; save; git push -q origin main")
    expect(try project.runJob("warm", of: "gate"), status: 0)
    expect(try project.gate("echo Notes >notes.md"), status: 0)
    #expect(try project.scratch.column("cached", of: "job/runs/gate/change/timings.csv") == ["true", "true"])
  }
}
