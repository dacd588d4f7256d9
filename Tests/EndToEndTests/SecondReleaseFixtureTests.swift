import Foundation
import TestSupport
import Testing

/// What the release at 576675d stored must open, whole, in every command.
struct SecondReleaseFixtureTests {
  private static let fixtures = Repository.file("Tests/EndToEndTests/Fixtures/release-576675d")
  private let scratch: Scratch

  init() throws {
    scratch = try Scratch()
    try scratch.run(["cp", "-R", Self.fixtures.path + "/.", "."])
  }

  private func succeed(_ command: String, at place: SourceLocation = #_sourceLocation) throws {
    let finished = try scratch.run([Scratch.binary.path] + command.split(separator: " ").map(String.init))
    try #require(finished.status == 0, "\(finished.errors)", sourceLocation: place)
  }

  /// Runs the command, and expects each cell of the released tables in them again, but for the retired loss rate.
  private func expectCellsKept(in tables: [String], by command: String) throws {
    let released = try tables.map(scratch.rows(of:))
    try succeed(command)
    for (table, before) in zip(tables, released) {
      let kept = before.filter { $0["metric"] != "loss_rate" }
      let now = try scratch.rows(of: table)
      try #require(!kept.isEmpty && now.count >= kept.count, "\(table)")
      for (was, row) in zip(kept, now) {
        #expect(was.filter { $0.key != "loss_rate" && row[$0.key] != $0.value } == [:], "\(table)")
      }
    }
  }

  @Test(arguments: ["garment-run", "replay"]) func aReportKeepsEverySampleAndFigure(run: String) throws {
    let tables = ["samples", "metrics", "bands", "pricing", "thresholds", "timings"].map {
      "\(run)/\($0).csv"
    }
    try expectCellsKept(in: tables, by: "report \(run)")
  }

  @Test func thePhotosAndTheComparisonAreStillShown() throws {
    try succeed("report garment-run")
    try succeed("report replay")
    let page = try scratch.text(of: "garment-run/report.html")
    #expect(page.contains("dinov2 garment model") && page.contains(#""photo":"/9j/"#))
    #expect(try scratch.text(of: "replay/report.md").contains("Gate passed"))
  }

  @Test func aCalibrationKeepsItsMappingAndFactors() throws {
    try expectCellsKept(
      in: ["calibration/mapping.csv", "calibration/range-factors.csv"],
      by: "calibrate replay --out calibration")
  }

  @Test func itsConfigObservationsAndBaselineServeANewRun() throws {
    try succeed(
      "run phone --observations phone/observations.jsonl --config calibration/config.json --baseline replay --out new"
    )
    #expect(try scratch.text(of: "new/regression.md").contains("Compared on 40 shared samples"))
    #expect(try !scratch.text(of: "new/run.json").contains("loss_rate"))
  }

  @Test func theHistoryKeepsEveryNightAndFigure() throws {
    try expectCellsKept(in: ["history/history.csv"], by: "history history")
    #expect(try scratch.text(of: "history/history.md").contains("on the 40 samples that both hold"))
  }

  @Test func labelsKeepWhatWasAcceptedAndWhatWasTyped() throws {
    try succeed("run labelled --out new")
    #expect(try scratch.rows(of: "new/samples.csv").map { $0["brand_correct"] } == ["1", "1", ""])
    #expect(try scratch.text(of: "new/records.jsonl").contains(#""acceptedLabels":["brand","size"]"#))
  }
}
