import Analysis
import Foundation
import RunRecord
import Statistics
import TagPipeline
import TestSupport
import Testing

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
      for card in 1...6 {
        try browser.click(".sample:nth-child(\(card))")
        #expect(try browser.faintTexts() == [])
        try browser.click("dialog .close")
      }
    }
    #expect(browser.problems == [])
  }

  private func gallery() throws -> Document {
    var full = MadeUpReport()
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
        .band(band), .meter(Share(hits: 3, of: 4).estimate, tone: Tone(band)),
        Cell("Text", note: "A note", tone: Tone(band)),
      ]
    }
    let parts = Section(
      "Parts",
      headlines + [
        .stats(stats + [Stat(.readRate, Estimate())]),
        .table(
          Grid(title: "Cells", columns: ["Badge", "Meter", "Text"], rows: cells + cells, visibleRows: 4)),
      ])
    return Document(
      kind: "tagbench", title: "Every component (synthetic)",
      subtitle: "The parts, a full report and an empty one",
      sections: [parts] + (try full.document().sections) + empty)
  }
}
