import Foundation
import TagPipeline
import TestSupport
import Testing

struct CalibrateTests {
  private let scratch: Scratch

  init() throws { scratch = try Scratch() }

  /// Scores a phone that is always right at 70 and always wrong at 60.
  private func score(into name: String, config: String = "none.json") throws {
    try scratch.write("{}", to: "none.json")
    try scratch.write("id,text,brand\n" + (0..<400).map { "s\($0),x,Nike\n" }.joined(), to: "labels.csv")
    try scratch.write(
      "id,brand,score,eligible_for_high\n"
        + (0..<400).map { "s\($0),\($0 < 300 ? "Nike,70" : "Gap,60"),true\n" }.joined(),
      to: "phone.csv")
    let scored = try scratch.tagbench(
      "score", "labels.csv", "--predictions", "phone.csv", "--config", config, "--out", name)
    try #require(scored.status == 0)
  }

  @Test func itsConfigGivesTheBandsThatItConfirmed() throws {
    try score(into: "run")
    let first = try scratch.tagbench("calibrate", "run", "--out", "first")
    #expect(first.status == 0)
    #expect(first.output.hasPrefix("Change the thresholds to high 70, medium 61, low 61"))
    #expect(first.output.contains(#/Medium +80% +55 +76.0% of 225, refuted/#))
    #expect(try scratch.text(of: "first/calibration.json").contains(#""fitForApp" : false"#))
    #expect(!first.output.contains("result is not for the app"))
    try score(into: "again", config: "first/config.json")
    #expect(try scratch.text(of: "again/bands.csv").contains("high,300,0.75,1,"))
    #expect(
      try scratch.tagbench("calibrate", "again", "--out", "second").output.hasPrefix("Keep the thresholds"))
  }

  @Test func targetsAreSharesInOrder() throws {
    try score(into: "run")
    #expect(try scratch.tagbench("calibrate", "run", "--out", "out", "--high", "95").status == 2)
    #expect(try scratch.tagbench("calibrate", "run", "--out", "out", "--high", "0.6").status == 2)
    let demanding = try scratch.tagbench("calibrate", "run", "--out", "out", "--high", "0.999")
    #expect(demanding.output.contains(#/High +99.9% +80 /#))
  }

  @Test func aRunUnlikeTheAppIsMarkedAndStillWritten() throws {
    try scratch.write("id,text,brand\na,PATAGONIA,Patagonia\n", to: "one.csv")
    try scratch.tagbench("run", "one.csv", "--out", "run")
    #expect(try scratch.tagbench("calibrate", "run", "--out", "out").status == 0)
    let report = try scratch.text(of: "out/calibration.md")
    #expect(report.contains("not for the app"))
    #expect(report.contains("--comps"))
    #expect(report.contains("visual_score"))
    #expect(!report.contains("tesseract"))
    #expect(scratch.holds("out/config.json"))
  }

  @Test func aRunAndItsOwnTableGiveTheSameThresholdsButOnlyAPhoneIsFit() throws {
    let rows = (0..<240).map { "s\($0),\"PATAGONIA\($0.isMultiple(of: 2) ? "\nRN 51884" : "")\",Patagonia\n" }
    try scratch.write("id,text,brand\n" + rows.joined(), to: "tags.csv")
    try scratch.tagbench("run", "tags.csv", "--out", "run")
    try scratch.tagbench("score", "tags.csv", "--predictions", "run/samples.csv", "--out", "scored")
    for run in ["run", "scored"] { try scratch.tagbench("calibrate", run, "--out", "\(run)/advice") }
    #expect(try scratch.text(of: "run/advice/proofs.csv").contains("proved"))
    #expect(try scratch.text(of: "run/advice/proofs.csv") == scratch.text(of: "scored/advice/proofs.csv"))
    #expect(try scratch.text(of: "scored/advice/calibration.json").contains(#""fitForApp" : false"#))
    let catalog = try JSONDecoder().decode(
      Catalog.self, from: Data(contentsOf: scratch["scored/advice/catalog.json"]))
    #expect(catalog.entries == Catalog.builtIn.entries)
    #expect(
      try Data(contentsOf: scratch["run/advice/catalog.json"])
        == Data(contentsOf: scratch["scored/advice/catalog.json"]))
  }

  @Test func predictionsWithoutEligibilityAreCalibratedButNotFit() throws {
    try scratch.write("id,text,brand\n" + (0..<120).map { "s\($0),x,Nike\n" }.joined(), to: "labels.csv")
    try scratch.write("id,brand,score\n" + (0..<120).map { "s\($0),Nike,58\n" }.joined(), to: "phone.csv")
    try scratch.tagbench("score", "labels.csv", "--predictions", "phone.csv", "--out", "run")
    let advice = try scratch.tagbench("calibrate", "run", "--out", "out").output
    #expect(advice.hasPrefix("Change the thresholds to high 58"))
    #expect(
      advice.contains("not for the app. The predictions do not say which samples may be in the high band."))
  }

  @Test func aConfigThatItDidNotWriteIsKept() throws {
    try score(into: "run")
    try scratch.write("mine", to: "out/config.json")
    for target in ["0.95", "0.9"] {
      try scratch.tagbench("calibrate", "run", "--out", "out", "--high", target)
    }
    let names = try FileManager.default.contentsOfDirectory(atPath: scratch["out"].path)
    #expect(names.filter { $0.contains("bak") } == ["config.json.bak"])
    #expect(try scratch.text(of: "out/config.json.bak") == "mine")
  }

  @Test(.enabled(if: Repository.realData != nil, "TAGBENCH_REAL_DATA is not set"))
  func realSalesNeedWiderRangesWithFewerComps() throws {
    let sales = try #require(Repository.realData).appending(path: "real-sales")
    try scratch.tagbench("run", sales.path, "--out", "run")
    try scratch.tagbench("calibrate", "run", "--out", "out")
    let rows = try scratch.text(of: "out/range-factors.csv").split(whereSeparator: \.isNewline).dropFirst()
    let factors = rows.compactMap { Double($0.split(separator: ",")[3]) }
    #expect(factors.elementsEqual([1.6, 1.4, 1.1]) { abs($0 - $1) < 0.25 }, "\(factors)")
  }
}
