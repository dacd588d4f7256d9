import Basics
import Calibration
import Foundation
import Gate
import ResultTables
import RunRecord
import Scoring
import Statistics
import TagPipeline

/// What `tune` leaves: config.json, trials.csv, tuning.html and tuning.md.
package struct TuningReport {
  private static let shownMetrics: [Metric] = [
    .rangeScore, .priceLogError, .priceMdape, .rangeCoverage, .rangeWidth, .bandScore, .brandAccuracy,
    .wrongClaimRate, .highBandRate,
  ]

  private let result: TuningResult

  package init(_ result: TuningResult) { self.result = result }

  package var summary: String {
    let tables = [changesTable, validationTable].compactMap { $0?.text }
    return (["\(headline). \(reason.plain)"] + tables).joined(separator: "\n\n")
  }

  package func write(in folder: URL) throws {
    let figures: [Column<(offset: Int, element: Trial)>] = Trial.metrics.enumerated().map { index, metric in
      .number(metric.name) { $0.element.figures[index] }
    }
    try result.trials.enumerated().writeCSV(
      "trials.csv", in: folder,
      columns: [
        .count("trial") { $0.offset + 1 }, .text("setting") { $0.element.setting },
        .text("value") { $0.element.value.text }, .number("gain") { $0.element.gain },
        .flag("kept") { $0.element.isKept },
      ] + figures)
    try document.write(name: "tuning", chartFolder: "tuning-charts", in: folder)
    try AtomicFile.write(result.config.json(), to: folder.appending(path: "config.json"))
  }

  /// It holds no time and no digest, so that the same advice is the same bytes.
  private var document: Document {
    let manifest = result.manifest
    let tone: Tone = result.decision == .recommended ? .gain : .neutral
    var advice: [Block] = [.headline(tone, title: headline, [reason])]
    if let validationTable {
      advice += [.heading("The winner on the validation split"), .table(validationTable)]
    }
    var sections = [Section("Advice", advice)]
    if let changesTable {
      let method: Prose = """
        Each row is what undoing that change alone would lose, on the tuning split. The gain adds up the gate's scores, \
        each in units of its tolerance. trials.csv has every config that was tried.
        """
      sections.append(Section("What each change gave", [.table(changesTable), .footnote(method)]))
    }
    if let chart = result.validation.flatMap(WidthChart.chart) {
      sections.append(Section("Width and coverage", [.charts([chart])]))
    }
    return Document(
      kind: "tagbench tuning", title: manifest.datasetName + (manifest.isSynthetic ? " (synthetic)" : ""),
      subtitle: [
        NumberStyle.count(result.trials.count, "trial"),
        NumberStyle.count(result.garments.tuning, "tuning garment"),
        NumberStyle.count(result.garments.validation, "validation garment"),
      ].joined(separator: " · "), sections: sections)
  }

  private var headline: String {
    switch result.decision {
    case .recommended: "Change \(NumberStyle.count(result.changes.count, "setting"))"
    case .tooLittleData: "Too little data to tune, so nothing changes"
    case .nothingToLearn, .noGain, .notSignificant, .gateWouldFail: "Keep the config"
    }
  }

  private var reason: Prose {
    let gist = result.validation.map { Findings($0).gist } ?? ""
    return switch result.decision {
    case .recommended: "\(gist) The gate would pass it. Run with `config.json`, and calibrate that run."
    case .tooLittleData:
      """
      The tuning split has \(result.garments.tuning, "labelled garment") and the validation split \
      \(result.garments.validation). Each needs \(TuningResult.fewestGarments).
      """
    case .nothingToLearn:
      """
      These labels cannot guide a search: the answers fit them no better than shuffled labels, or are hardly ever wrong. \
      Check that each label belongs to its row, and add sale prices or harder samples.
      """
    case .noGain: "None of \(result.trials.count, "config") did clearly better on the tuning split."
    case .notSignificant: "The search's winner is not significantly better on the validation split."
    case .gateWouldFail: "The gate would fail the search's winner on the validation split. \(gist)"
    }
  }

  private var changesTable: ReportTable? {
    let metrics = [Metric.rangeScore, .priceLogError, .bandScore].filter { metric in
      result.changes.contains { $0.effect?.with.value(of: metric) != $0.effect?.without.value(of: metric) }
    }
    let rows = result.changes.map { change -> [Cell] in
      let effects = metrics.map { metric in
        Cell.change(
          in: metric, from: change.effect?.without.value(of: metric),
          to: change.effect?.with.value(of: metric))
          ?? Cell(NumberStyle.missing)
      }
      let gain = Cell(NumberStyle.decimal(change.worth, digits: 2), style: .number)
      return [Cell(change.setting.path), Cell(change.old.text), Cell(change.new.text), gain] + effects
    }
    let columns = ["Setting", "Was", "Winner", "Gain"] + metrics.map(\.title)
    return rows.isEmpty
      ? nil : ReportTable(title: "Changed settings", columns: columns, rows: rows, visibleRows: .max)
  }

  private var validationTable: ReportTable? {
    guard let comparison = result.validation else { return nil }
    let rows = Self.shownMetrics.compactMap { metric -> [Cell]? in
      let before = comparison.before.value(of: metric)
      let after = comparison.after.value(of: metric)
      return before == nil && after == nil ? nil : metric.row(from: before, to: after)
    }
    return ReportTable(
      title: "Validation", columns: ["On validation", "Start", "Winner", "Change"], rows: rows)
  }
}
