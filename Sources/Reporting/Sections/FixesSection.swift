import Basics
import Insights
import ResultTables
import RunRecord
import Scoring
import Tables

/// The work that would raise accuracy most: on the pipeline, the catalog and the labels.
struct FixesSection {
  private static let mostGaps = 40
  static let mostSuspects = 50

  let report: RunReport

  var section: Section {
    guard report.evaluation.run.hasLabels else {
      return Section("What to fix", [.empty("Nothing was judged", remedy: Outcome.both.missingLabels)])
    }
    var blocks = opportunities
    blocks += [.heading("Missing from the catalog")] + gaps
    blocks += [.heading("Likely label mistakes")] + suspects
    return Section("What to fix", blocks)
  }

  /// The one thing to do first, for the verdict.
  var nextStep: Prose? {
    if let untagged = report.untagged {
      return """
        Mend the dataset first: \(untagged.share.hits) of \(untagged.share.count, "photo") show no tag, though \
        another photo of the same garment does, and each counts as a miss. Give each garment one row, with \
        `tagbench dataset init --by-garment`.
        """
    }
    guard let first = report.opportunities.first else { return nil }
    return """
      \(first.title), in \(first.ids.count, "sample"). \(first.remedy) \
      \(first.isMeasured ? "A replay gains" : "That would gain at most") \(first.points) points in “\(first.metric.title)”.
      """
  }

  private var opportunities: [Block] {
    guard report.untagged == nil else {
      return [
        .empty(
          "Most photos show no tag",
          remedy: "Until each garment is one row, the causes would blame the reader.")
      ]
    }
    let ranked = report.opportunities
    guard let largest = ranked.map(\.gain).max() else {
      return [.empty("No sample went wrong", remedy: "Add harder samples to find the pipeline's limits.")]
    }
    let rows = ranked.map { opportunity in
      [
        Cell(opportunity.title, note: opportunity.remedy), .count(opportunity.ids.count),
        Cell(
          "\(opportunity.points) pts", style: .meter(largest > 0 ? max(0, opportunity.gain) / largest : 0)),
        Cell(opportunity.metric.title, note: opportunity.isMeasured ? "measured by a replay" : "at most"),
        report.example(among: opportunity.ids),
      ]
    }
    let columns = ["Cause, and what would help", "Samples", "Gain", "In", "Example"]
    return [
      .table(ReportTable(title: "What to fix next", columns: columns, rows: rows, visibleRows: 6)),
      .footnote(
        """
        A replay runs the pipeline again with the change made. Where none can, the gain is an upper bound: it supposes \
        that every sample with that cause comes right. Measured gains and those for the brand come first.
        """),
    ]
  }

  private var gaps: [Block] {
    guard report.manifest.source == .pipeline else {
      return [.empty("Predictions do not show the catalog", remedy: "Run the photos with `tagbench run`.")]
    }
    let all = CatalogGap.ranked(in: report.records)
    let gaps = all.prefix(Self.mostGaps)
    guard !gaps.isEmpty else {
      return [
        .empty("No gaps found", remedy: "Labelled brands and numbers that the catalog lacks appear here.")
      ]
    }
    let rows = gaps.map { gap in
      let missing = (gap.isBrandMissing ? ["the brand"] : []) + gap.numbers
      return [Cell(gap.brand), Cell(missing.listed()), .count(gap.samples), .count(gap.wrongSamples)]
    }
    let csv = CSV.text(
      header: ["brand", "rn"], rows: gaps.map { [$0.brand, $0.numbers.joined(separator: "|")] })
    let caution: Prose =
      report.manifest.hasSyntheticSamples
      ? "These entries are synthetic: keep them out of the app's catalog."
      : "Check each number in its register, and measure the gain on samples other than these."
    return [
      .table(
        ReportTable(
          title: "Catalog gaps", columns: ["Brand", "Missing", "Samples", "Wrong now"], rows: rows,
          visibleRows: 6)),
      .snippet(title: "Paste into a catalog file, for --catalog", language: "csv", text: csv),
      .footnote(Prose(sentences: [.omission(showing: gaps.count, of: all.count), caution])),
    ]
  }

  private var suspects: [Block] {
    let suspects = report.suspects.prefix(Self.mostSuspects)
    guard !suspects.isEmpty else {
      return [.empty("None found", remedy: "No confident, well-supported answer contradicts its label.")]
    }
    let rows = suspects.map { suspect in
      let record = suspect.record
      let field = suspect.evidence.field
      let label = field.map { record.labels[$0]?.text ?? "" } ?? NumberStyle.dollars(record.salePrice)
      let answer =
        field.map { record.answers[$0]?.text ?? "" } ?? NumberStyle.dollars(record.estimate?.middle)
      return [
        report.mention(record.id), Cell(field?.title ?? "Price"), Cell(label), Cell(answer),
        Cell(suspect.evidence.reason),
      ]
    }
    let columns = ["Sample", "Field", "Label", "Answer", "Why"]
    let caution: Prose = "These still count against the pipeline. Look at each before you correct it."
    return [
      .table(ReportTable(title: "Likely label mistakes", columns: columns, rows: rows, visibleRows: 6)),
      .footnote(Prose(sentences: [.omission(showing: suspects.count, of: report.suspects.count), caution])),
    ]
  }
}

extension Opportunity {
  fileprivate var title: String { cause?.title ?? "Only one tag photo is used" }

  fileprivate var remedy: String {
    cause?.plainRemedy ?? "Ask shoppers for a second, and set scan.tagPhotos to 2."
  }

  fileprivate var points: String { NumberStyle.decimal(gain * 100, digits: 1) }
}

extension FailureCause {
  var plainRemedy: String { remedy.filter { $0 != "`" } }
}

extension SuspectLabel.Evidence {
  package var reason: String {
    switch self {
    case .signalsAgree: "The answer is confident and well supported"
    case .sameGarment: "Another photo of the garment has the answer as its label"
    case .registeredToBrand: "The number read is in the catalog, and the brand is confirmed"
    case .farFromComps: "Ten times off an estimate with many comps"
    }
  }
}
