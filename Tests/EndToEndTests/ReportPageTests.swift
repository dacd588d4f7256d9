import Foundation
import TestSupport
import Testing

/// Drives report.html in headless Chromium.
@Suite(.serialized, .enabled(if: Chromium.isInstalled, "needs chromium"))
struct ReportPageTests {
  private static let markup = "</script><img src=x onerror=alert(1)>"

  private let scratch: Scratch
  private let browser: Chromium

  init() throws {
    scratch = try Scratch()
    try scratch.write("brand,tier,rn\nFernwick,2,900001\nMossgate,3,\n", to: "tags/catalog.csv")
    let comps = (0..<24).map {
      "Fernwick jacket\($0 == 0 ? " lot" : ""),Fernwick,jacket,\(50 + $0),2026-03-\(10 + $0 % 20)"
    }
    try scratch.write(
      (["title,brand,garment,price,date"] + comps).joined(separator: "\n"), to: "tags/comps.csv")
    let rows = [
      "sure,\"FERNWICK\nRN 900001\",jacket,Fernwick,60,",
      "mislabelled,\"FERNWICK\nRN 900001\",jacket,Mossgate,60,",
      "likely,FERNWICK,jacket,Fernwick,60,", "one signal,FERNWICK,jacket,Fernwick,60,0.49",
      "number,RN 900001,jacket,Fernwick,60,", "blank,100% COTTON,jacket,Écru & Co,,",
      "=1+1,\(Self.markup),,\(Self.markup),,", "unlabelled,MOSSGATE,,,,",
    ]
    try scratch.write(
      (["id,text,garment,brand,price,visual_score"] + rows).joined(separator: "\n"), to: "tags/labels.csv")
    try scratch.write("brand\nMossgate\n", to: "old-catalog.csv")
    try #require(
      scratch.tagbench("run", "tags", "--out", "old", "--catalog-only", "old-catalog.csv").status == 0)
    try #require(scratch.tagbench("run", "tags", "--out", "run", "--baseline", "old").status == 0)
    browser = try Chromium()
    try browser.open(scratch["run/report.html"])
  }

  private func shownIDs() throws -> [String] { try browser.texts(".sample .caption > :last-child") }

  @Test func samplesCanBeFoundOpenedAndCorrected() throws {
    try filterAndSort()
    try search()
    try openDetail()
    try exportCorrections()
    #expect(browser.problems == [])
  }

  @Test func theSlidersGiveTheBandsOfARealRun() throws {
    let initial = try browser.texts(".thresholds td")
    for (high, medium, low) in [(50, 45, 20), (101, 57, 57), (0, 0, 0)] {
      for (name, score) in [("high", high), ("medium", medium), ("low", low)] {
        try browser.fill(".thresholds [name=\(name)]", with: String(score))
      }
      try scratch.write(try browser.texts(".thresholds pre").joined(), to: "config.json")
      #expect(
        try scratch.text(of: "config.json")
          == #"{"bands": {"high": \#(high), "medium": \#(medium), "low": \#(low)}}"#)
      try #require(
        scratch.tagbench("run", "tags", "--out", "real", "--config", "config.json", "--force").status == 0)
      #expect(try browser.texts(".thresholds td") == bandCells(of: "real"))
    }
    try browser.fill(".thresholds [name=low]", with: "90")
    #expect(try browser.texts(".thresholds output") == ["90", "90", "90"])
    try browser.click(".thresholds .reset")
    #expect(try browser.texts(".thresholds td") == initial)
    #expect(try initial == bandCells(of: "run"))
    #expect(browser.problems == [])

    try browser.run(
      #"document.body.append(Object.assign(new Image(), {src: "file:///missing.png"})); console.error()"#)
    #expect(!browser.problems.isEmpty, "the watch for problems must itself work")
  }

  private func filterAndSort() throws {
    let expected: KeyValuePairs<String, Set<String>> = [
      "high": ["sure", "mislabelled"], "review": ["number", "blank", "=1+1"],
      "wrong": ["mislabelled", "blank", "=1+1"],
      "changed": ["sure", "mislabelled", "likely", "one signal", "number"],
    ]
    for (filter, ids) in expected {
      try browser.click(".chip[value=\(filter)]")
      #expect(try Set(shownIDs()) == ids, "\(filter)")
    }
    try browser.click(".chip[value=all]")
    try browser.fill(".browser select", with: "dataset")
    #expect(
      try shownIDs() == [
        "sure", "mislabelled", "likely", "one signal", "number", "blank", "=1+1", "unlabelled",
      ])
  }

  private func search() throws {
    for (words, ids) in [("ecru COTTON", ["blank"]), ("onerror", ["=1+1"]), ("zzz", [])] {
      try browser.fill("[type=search]", with: words)
      #expect(try shownIDs() == ids)
    }
    try browser.fill("[type=search]", with: "")
  }

  private func openDetail() throws {
    try browser.run(#"document.querySelector(".sample").focus()"#)
    try browser.press("Enter", code: 13)
    #expect(try browser.texts("dialog[open] :is(h2, .result h3)") == ["sure", "Fernwick jacket"])
    #expect(try browser.texts("dialog .comps td:last-child").count { $0 == "Dropped: excluded word" } == 1)
    #expect(try browser.texts("dialog .comps circle").count == 24)
    try browser.press("ArrowRight", code: 39)
    #expect(try browser.texts("dialog .notice").contains { $0.hasPrefix("The label may be wrong") })
    try browser.fill("dialog [name=brand]", with: "Fernwick")
    try browser.press("Escape", code: 27)
    #expect(try browser.texts("dialog[open]") == [])
  }

  private func exportCorrections() throws {
    try browser.click(".sample:nth-child(7)")
    #expect(try browser.texts("dialog [aria-label='Text read'] tbody th") == [Self.markup])
    try browser.fill("dialog [name=brand]", with: #"@Home, "Ltd""#)
    try browser.fill("dialog [name=price]", with: "cheap")
    try browser.open(scratch["run/report.html"])
    try browser.download(byClicking: ".export", into: scratch.url)
    #expect(
      try scratch.text(of: "corrections.csv") == #"""
        id,brand,rn,size,materials,country,price
        mislabelled,Fernwick,,,,,
        '=1+1,"'@Home, ""Ltd""",,,,,

        """#)
    let correction = try scratch.tagbench("dataset", "correct", "tags", "corrections.csv")
    #expect(correction.status == 0, "\(correction.errors)")
    #expect(try !scratch.text(of: "tags/labels.csv").contains("jacket,Mossgate"))
  }

  /// The cells of a run's bands.csv, as the page writes them.
  private func bandCells(of run: String) throws -> [String] {
    func percent(_ cell: Substring) -> String? { Double(cell).map { String(Int(($0 * 100).rounded())) } }
    return try scratch.text(of: "\(run)/bands.csv").split(separator: "\n").dropFirst().flatMap { row in
      let cells = row.split(separator: ",", omittingEmptySubsequences: false)
      let interval = cells[4...5].compactMap(percent).joined(separator: "–")
      let shares = [percent(cells[2]), percent(cells[3]), interval.isEmpty ? nil : interval]
      return [String(cells[1])] + shares.map { $0.map { "\($0)%" } ?? "–" }
    }
  }
}
