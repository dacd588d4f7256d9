import Foundation
import TestSupport
import Testing

struct ReportTablesTests {
  private let scratch: Scratch

  init() throws { scratch = try Scratch() }

  private func value(of metric: String, in run: String) throws -> Double {
    let row = try scratch.text(of: "\(run)/metrics.csv").split(separator: "\n").first {
      $0.hasPrefix("\(metric),")
    }
    return try #require(row.flatMap { Double($0.split(separator: ",")[1]) })
  }

  @Test func factorsAndACopyForExcelLieBesideTheSamples() throws {
    try scratch.write("id,text,brand,price,visual_score\na,HERMES,Hermès,20,0.7\n", to: "tags/labels.csv")
    try scratch.write("brand,price\nHermès,10\nHermès,20\nHermès,30\n", to: "tags/comps.csv")
    try scratch.tagbench("run", "tags", "--out", "run")
    let rows = try scratch.text(of: "run/factors.csv").split(separator: "\n").map {
      $0.split(separator: ",", omittingEmptySubsequences: false)
    }
    let factors = Dictionary(uniqueKeysWithValues: zip(rows[0], rows[1]))
    #expect(factors["identification_visual_match"] == "0.7")
    #expect(factors["identification_garment_type"] == "")
    #expect(factors["pricing_match"] == "0.3")
    #expect(
      try Data(contentsOf: scratch["run/samples-excel.csv"]) == [0xEF, 0xBB, 0xBF]
        + Data(contentsOf: scratch["run/samples.csv"]))
  }

  @Test func inputWarningsReachTheReportWithoutTheirFolders() throws {
    let labels = try scratch.write("id,text\na,NIKE\n", to: "my tags/labels.csv")
    try scratch.tagbench("run", labels.path, "--out", "run")
    #expect(try scratch.text(of: "run/run.json").contains(#""labels.csv has no labels"#))
    #expect(try scratch.text(of: "run/report.md").contains("Input warning: labels.csv has no labels"))
  }

  @Test(.enabled(if: Repository.realData != nil, "TAGBENCH_REAL_DATA is not set"))
  func moneyOnTheRealSales() throws {
    let sales = try #require(Repository.realData).appending(path: "real-sales").path
    try scratch.tagbench("run", sales, "--out", "run")
    let lights = try scratch.rows(of: "run/lights.csv")
    let everything = try #require(lights.last?["purchase_loss_rate"].flatMap { Double($0) })
    #expect(abs(everything - 0.28) < 0.015)
    #expect(abs(try value(of: "range_width", in: "run") - 3.1) < 0.1)
    #expect(abs(try value(of: "range_score", in: "run") - 2.01) < 0.03)
    try scratch.tagbench("calibrate", "run", "--out", "advice")
    try scratch.tagbench(
      "run", sales, "--config", "advice/config.json", "--baseline", "run", "--out", "calibrated")
    #expect(abs(try value(of: "range_score", in: "calibrated") - 1.93) < 0.03)
    // Some small brands lose by the wider ranges, which is worth a warning and no more.
    #expect(try scratch.text(of: "calibrated/gate.json").contains(#""verdict" : "warned""#))
  }
}
