import Foundation
import TestSupport
import Testing

struct HistoryCommandTests {
  private let scratch: Scratch

  init() throws {
    scratch = try Scratch()
    try scratch.write("id,text,brand\na,PATAGONIA,Patagonia\nb,MADEWELL,Madewell\n", to: "labels.csv")
    try #require(scratch.tagbench("run", "labels.csv", "--out", "run").status == 0)
  }

  /// Writes the small files of the night `day` days into 2026, after the real run's.
  private func addNight(_ day: Int, accuracy: Double = 0.9, edit: (inout [String: Any]) -> Void = { _ in })
    throws
  {
    var manifest = try #require(
      JSONSerialization.jsonObject(with: Data(contentsOf: scratch["run/run.json"])) as? [String: Any])
    manifest["time"] = Date(timeIntervalSince1970: 1_767_225_600 + Double(day) * 86_400).ISO8601Format()
    edit(&manifest)
    try scratch.write(JSONSerialization.data(withJSONObject: manifest), to: "nights/\(day)/run.json")
    try scratch.write(
      "metric,value,low,high,n\nbrand_accuracy,\(accuracy),,,2\n", to: "nights/\(day)/metrics.csv")
    try scratch.write(scratch.text(of: "run/bands.csv"), to: "nights/\(day)/bands.csv")
  }

  @Test func ninetyNightsShowASlowDeclineAndWhatChanged() throws {
    for day in 0..<90 {
      try addNight(day, accuracy: 0.9 - Double(day) / 1000) { manifest in
        if day >= 20 { manifest["datasetName"] = "more tags" }
        if day >= 40 { manifest["engine"] = "neural" }
        if day >= 60 { manifest["config"] = ["bands": ["high": 85]] }
        if day == 70 { manifest["complete"] = false }
      }
      let verdict = day == 50 ? "failed" : "passed"
      try scratch.write(#"{"formatVersion": 1, "verdict": "\#(verdict)"}"#, to: "nights/\(day)/gate.json")
    }
    let samples = try scratch.text(of: "run/samples.csv")
    try scratch.write(samples, to: "nights/82/samples.csv")
    try scratch.write(samples.replacing("Madewell,1", with: "Madewell,0"), to: "nights/89/samples.csv")

    let finished = try scratch.tagbench("history", "nights")
    #expect(finished.output.hasPrefix("Getting worse: brand accuracy down 8.4 points over 89 nights."))
    #expect(finished.output.contains("88 passed the gate, 1 failed and 1 did not finish"))
    #expect(try scratch.text(of: "nights/history.md").contains("| Brand accuracy | 100.0% | 50.0% |"))
    let marks = try scratch.text(of: "nights/history-charts/brand-accuracy.svg").matches(
      of: /\d+: \w+ changed/)
    #expect(marks.map(\.output) == ["20: dataset changed", "40: engine changed", "60: config changed"])
    let rows = try scratch.text(of: "nights/history.csv").split(separator: "\n")
    #expect(rows.count == 91)
    #expect(rows[51].hasPrefix("50,2026-02-20T00:00:00Z,failed,"))
  }

  @Test func aDamagedNightIsLeftOutAloudAndALinkCountsOnce() throws {
    for day in 0..<3 { try addNight(day) }
    try scratch.write("{", to: "nights/1/run.json")
    try FileManager.default.createSymbolicLink(
      at: scratch["nights/latest"], withDestinationURL: scratch["nights/2"])
    let finished = try scratch.tagbench("history", scratch["nights"].path, "--out", "site")
    #expect(finished.status == 0)
    #expect(finished.errors.contains("left out 1"))
    #expect(finished.output.contains("Of 2 nights"))
    let page = try scratch.text(of: "site/history.html")
    #expect(page.contains("Left out 1"))
    #expect(!page.contains(scratch.url.path))
  }

  @Test func aRunInPlaceOfItsParentIsRefused() throws {
    let finished = try scratch.tagbench("history", "run")
    #expect(finished.status == 2)
    #expect(finished.errors.contains("name the folder above it"))
  }
}
