import Foundation
import Gate
import RunRecord
import Scoring
import Statistics
import TagPipeline
import TestSupport
import Testing
import Transcript
import Trends

@testable import Reporting

/// One page of every component in every state. `TAGBENCH_GALLERY=DIR` keeps it as DIR/gallery.html.
@Suite(.enabled(if: Chromium.isInstalled, "needs chromium"))
struct GalleryTests {
  @Test func everyComponentIsLegibleAndFitsInBothSchemes() throws {
    let scratch = try Scratch()
    let folder =
      ProcessInfo.processInfo.environment["TAGBENCH_GALLERY"].map { URL(filePath: $0) } ?? scratch.url
    try gallery().write(name: "gallery", chartFolder: "charts", in: folder)

    let browser = try Chromium()
    for (width, isDark) in [(1280, false), (360, true)] {
      try browser.open(folder.appending(path: "gallery.html"), width: width, isDark: isDark)
      #expect(try browser.value(of: "document.documentElement.scrollWidth") == width)
      #expect(try Set(browser.texts(".sample .badge").compactMap(\.first)) == ["H", "M", "L", "I"])
      for card in 1...8 {
        try browser.click(".sample:nth-child(\(card))")
        #expect(try browser.faintTexts() == [])
        try browser.click("dialog .close")
      }
    }
    try browser.click(".sample:nth-child(7)")
    #expect(try browser.texts(".photo polygon") == ["FERNWICK"])
    try browser.click("[aria-label='Zoom in']")
    let zoom = "(({scrollWidth, clientWidth}) => scrollWidth / clientWidth)(document.querySelector('.photo'))"
    #expect(try browser.value(of: zoom) == 2)
    #expect(browser.problems == [])
  }

  @Test func aGarmentCorrectionIsExportedThoughTheFirstSampleHasNoGarmentLabel() throws {
    var made = MadeUpReport()
    made.run.records[1].garmentLabel = "jacket"
    let scratch = try Scratch()
    try made.document().write(name: "report", chartFolder: "charts", in: scratch.url)

    let browser = try Chromium()
    try browser.open(scratch["report.html"])
    try browser.click(".sample:nth-child(2)")
    try browser.fill("dialog [name=garment]", with: "dress")
    try browser.open(scratch["report.html"])
    try browser.download(byClicking: ".export", into: scratch.url)
    let lines = try scratch.text(of: "corrections.csv").split(separator: "\n")
    #expect(lines.map { $0.split(separator: ",").last } == ["garment", "dress"])
  }

  /// Six samples of text, then one with a photo and one that ended in an error.
  private func pictured() throws -> MadeUpReport {
    var made = MadeUpReport()
    let photos = Repository.file("datasets/sample/images")
    let name = try #require(FileManager.default.contentsOfDirectory(atPath: photos.path).min())
    made.details[6].thumbnail = try Data(contentsOf: photos.appending(path: name))
    made.details[6].transcript?.photoSize = PhotoSize(width: 100, height: 100)
    made.details[6].transcript?.lines[0].box = TextBox(center: .init(x: 50, y: 50), width: 40, height: 10)
    made.details[7] = SampleDetail(id: made.details[7].id)
    made.run.records[7] = SampleRecord(id: made.details[7].id, position: 7)
    made.run.records[7].error = "the photo is cut short"
    return made
  }

  private func nights() throws -> [Section] {
    let verdicts: [GateVerdict] = [.passed, .warned, .failed, .notComparable]
    let statuses = verdicts.map(PastRun.Status.gated) + [.ungated, .unfinished]
    let nights = (0..<24).map { day in
      let time = Date(timeIntervalSince1970: Double(day) * 86_400)
      var night = PastRun(
        name: "night \(day)",
        manifest: RunManifest(datasetName: "set \(day / 12)", sampleCount: 100, time: time))
      night.status = statuses[day % statuses.count]
      night.metrics = [.brandAccuracy: 90 - day, .readRate: 60 + day, .rangeCoverage: 70].mapValues {
        Share(hits: $0, of: 100).estimate
      }
      night.bandShares = [.high: 0.4, .medium: 0.3, .low: 0.2, .insufficient: 0.1]
      night.recommended = BandThresholds(high: 70 + day % 3, medium: 50, low: 25)
      return night
    }
    let history = try History(nights)
    return [NightCharts(history: history).section, NightsSection(history: history).section]
  }

  private func gallery() throws -> Document {
    var full = try pictured()
    full.baseline = full.run
    full.baseline?.records[0].answers = [:]
    full.run.records[1].answers = [:]
    let empty = try MadeUpReport(count: 0).document().sections.map { Section("Empty \($0.title)", $0.blocks) }
    let tones: [Tone] = [.gain, .doubt, .loss, .neutral]
    let headlines: [Block] = tones.map { .headline($0, title: "A headline", ["A finding with a `--flag`."]) }
    let stats = [0.7, 0.8, 0.9].map { before in
      Stat(
        .brandAccuracy, Share(hits: 80, of: 100).estimate,
        change: .change(in: .brandAccuracy, from: before, to: 0.8))
    }
    let cells = Band.allCases.map { band -> [Cell] in
      [
        .band(band), .meter(Share(hits: 3, of: 4).estimate),
        Cell("Text", note: "A note", tone: Tone(band)),
      ]
    }
    let parts = Section(
      "Parts",
      headlines + [
        .stats(stats + [Stat(.readRate, Estimate())]),
        .table(
          ReportTable(
            title: "Cells", columns: ["Badge", "Meter", "Text"], rows: cells + cells, visibleRows: 4)),
      ])
    return Document(
      kind: "tagbench", title: "Every component (synthetic)",
      subtitle: "The parts, a report, a history and an empty report",
      sections: [parts] + (try full.document().sections + nights()) + empty)
  }
}
