import Foundation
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
      "id,brand,score\n" + (0..<400).map { "s\($0),\($0 < 300 ? "Nike,70" : "Gap,60")\n" }.joined(),
      to: "phone.csv")
    let scored = try scratch.tagbench(
      "score", "labels.csv", "--predictions", "phone.csv", "--config", config, "--out", name)
    try #require(scored.status == 0)
  }

  @Test func itsConfigGivesTheBandsThatItProved() throws {
    try score(into: "run")
    let first = try scratch.tagbench("calibrate", "run", "--out", "first")
    #expect(
      first.status == 0 && first.output.hasPrefix("Change the thresholds to high 70, medium 55, low 30"))
    #expect(
      first.output.contains("Medium (target 80%): falls short") && !first.output.contains("not for the app"))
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
    #expect(demanding.output.contains("High (target 99.9%): not enough data"))
  }

  @Test func aRunUnlikeTheAppIsMarkedAndStillWritten() throws {
    try scratch.write("id,text,brand\na,PATAGONIA,Patagonia\n", to: "one.csv")
    try scratch.tagbench("run", "one.csv", "--out", "run")
    #expect(try scratch.tagbench("calibrate", "run", "--out", "out").status == 0)
    let report = try scratch.text(of: "out/calibration.md")
    #expect(
      report.contains("not for the app") && report.contains("--comps") && report.contains("visual_score"))
    #expect(!report.contains("tesseract") && scratch.holds("out/config.json"))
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
