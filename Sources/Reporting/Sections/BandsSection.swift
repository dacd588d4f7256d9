import Judging
import ResultTables
import RunRecord
import Scoring
import Statistics
import TagPipeline

/// How often the app sounds sure, and how often it is then right.
struct BandsSection {
  let evaluation: Evaluation

  var section: Section {
    guard evaluation.bands.contains(where: { $0.cohort.count > 0 }) else {
      return Section(
        "Bands", [.empty("No bands", remedy: "Give the predictions a `score` or `band` column.")] + states)
    }
    let hasLabels = evaluation.all.correct.count > 0
    let charts = hasLabels ? [shareChart, accuracyChart] : [shareChart]
    let overview: [Block] = [.paragraph(experience), .charts(charts), .table(table), .footnote(method)]
    return Section("Bands", overview + states + behaviour)
  }

  private var outcome: Outcome { evaluation.run.manifest.outcome }

  private var experience: Prose {
    let high = evaluation.bands[0].cohort.correct
    let misled = evaluation.all.share { sample in sample.isCorrect.map { !$0 && sample.band == .high } }
    let confidence: Prose =
      high.count == 0
      ? "No labelled sample reached the high band."
      : """
      They are told something wrong with high confidence in \(NumberStyle.percent(misled.estimate)) of scans: \
      \(high.misses) of \(high.count, "high-band answer").
      """
    let rescans = NumberStyle.percent(evaluation[.rescanPromptRate])
    return "Shoppers are told to rescan, or to enter the item by hand, in \(rescans) of scans. \(confidence)"
  }

  private var method: Prose {
    let demoted = evaluation.bands.map(\.demoted).reduce(0, +)
    return Prose(sentences: [
      "A result is right when \(outcome.meaning).",
      outcome == .price ? nil : "Brand accuracy also credits claiming nothing where the label is `none`.",
      demoted == 0
        ? nil : "\(demoted, "sample") scored high but had too few signals or comps, and fell to medium.",
    ])
  }

  private var table: ReportTable {
    let metrics = [Metric.brandAccuracy, .priceWithin25, .rangeCoverage].filter {
      evaluation[$0].count > 0
    }
    let rows = evaluation.bands.map { summary in
      [
        .band(summary.band), .count(summary.cohort.count), .percent(summary.share.estimate),
        .percent(summary.cohort.correct.estimate),
      ] + metrics.map { Cell.percent(summary.cohort[$0]) }
    }
    return ReportTable(
      title: "Bands", columns: ["Band", "Samples", "Share", "Right"] + metrics.map(\.title), rows: rows)
  }

  private var shareChart: Chart {
    let marks = evaluation.bands.enumerated().flatMap { slot, summary in
      Chart.Mark.column(
        slot, height: summary.share.value ?? 0, tone: Tone(summary.band),
        figure: NumberStyle.percent(summary.share.value),
        hint: NumberStyle.count(summary.cohort.count, "sample"))
    }
    return Chart(
      name: "band-shares", title: "How sure the app sounds", caption: "The share of all scans in each band.",
      x: .categories(Band.allCases.map(\.title)), y: .percent(), marks: marks, height: 230)
  }

  private var accuracyChart: Chart {
    let marks = evaluation.bands.enumerated().flatMap { slot, summary in
      Chart.Mark.measurement(
        summary.cohort.correct.estimate, x: Double(slot), tone: Tone(summary.band),
        label: NumberStyle.percent(summary.cohort.correct.value))
    }
    return Chart(
      name: "band-accuracy", title: "How often each band is right",
      caption: "With 95% intervals. Accuracy should fall from left to right.",
      x: .categories(Band.allCases.map(\.title)), y: .percent(), marks: marks, height: 230)
  }

  private var states: [Block] {
    guard evaluation.all.contains(where: { $0.state != nil }) else { return [] }
    let rows = Appraisal.State.allCases.map { state in
      let share = evaluation.all.share { sample in sample.state.map { $0 == state } }
      return [Cell(state.title), .count(share.hits), .meter(share.estimate)]
    }
    let table = ReportTable(title: "States", columns: ["State", "Samples", "Share"], rows: rows)
    return [.fold("How far scans got", [.table(table)])]
  }

  private var behaviour: [Block] {
    let metrics = Metric.instrumentation.filter { evaluation[$0].count > 0 }
    guard !metrics.isEmpty else { return [] }
    let cohorts = evaluation.bands.map { (Cell.band($0.band), $0.cohort) } + [(Cell("All"), evaluation.all)]
    let rows = cohorts.map { name, cohort in [name] + metrics.map { Cell.percent(cohort[$0]) } }
    return [
      .heading("What shoppers did next"),
      .table(ReportTable(title: "Shoppers' actions", columns: ["Band"] + metrics.map(\.title), rows: rows)),
    ]
  }
}

extension Appraisal.State {
  var title: String {
    switch self {
    case .priced: "Priced from the brand's comps"
    case .categoryOnly: "Priced from the garment type alone"
    case .noComps: "No comparables found"
    case .noText: "No text on the photo"
    case .error: "Could not be processed"
    }
  }
}
