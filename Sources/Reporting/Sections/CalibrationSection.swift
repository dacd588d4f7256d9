import Judging
import ResultTables
import RunRecord
import Scoring
import Statistics
import TagPipeline

/// Whether a score means what it says, and what other thresholds would do.
struct CalibrationSection {
  /// An AUROC below this is little better than a coin toss.
  private static let weakSeparation = 0.65
  /// The part of an axis that a short label covers.
  private static let labelWidth = 0.1

  let evaluation: Evaluation

  var section: Section {
    guard evaluation.all.contains(where: { $0.score != nil }) else {
      return Section("Calibration", [.empty("No scores", remedy: "Give the predictions a `score` column.")])
    }
    let measured: [Block] =
      evaluation[.ece].value == nil
      ? [.empty("No score could be judged", remedy: evaluation.run.manifest.outcome.missingLabels)]
      : [
        .paragraph(summary), .charts([reliability, coverage]),
        .fold("Calibration error and AUROC of each score", [.table(scores), .footnote(Self.glossary)]),
      ]
    let caution: Prose = """
      Thresholds picked by eye fit these samples too well. `tagbench calibrate` recommends ones with a guarantee.
      """
    let sliders: [Block] = [
      .heading("Try other thresholds"), .sliders(ThresholdSliders(evaluation)), .footnote(caution),
    ]
    return Section("Calibration", measured + sliders)
  }

  private static let glossary: Prose = """
    Calibration error (ECE) is the mean gap between a score, read as a chance, and the share right; 0 is perfect. \
    AUROC is the chance that a right answer outscores a wrong one; 0.5 is a coin toss.
    """

  private var summary: Prose {
    let bins = evaluation.reliability()
    let correct = evaluation.all.share { $0.score == nil ? nil : $0.isCorrect }
    let claims = bins.map { ($0.meanProbability ?? 0) * Double($0.correct.count) }
    let claimed = claims.reduce(0, +) / Double(correct.count)
    let lean: Prose =
      switch correct.wilsonInterval {
      case let interval? where claimed > interval.upperBound: "The app sounds surer than it is"
      case let interval? where claimed < interval.lowerBound: "The app is right more often than it claims"
      default: "These samples show no clear lean"
      }
    let pricing = evaluation[.pricingAurocWithin25]
    let isPricingWeak = pricing.interval.map { $0.upperBound < Self.weakSeparation } ?? false
    return Prose(sentences: [
      "\(lean): the average score is \(percent: claimed), and \(percent: correct.value) of results are right.",
      isPricingWeak
        ? """
        The pricing score barely tells a good estimate from a bad one \
        (AUROC \(NumberStyle.decimal(pricing.value, digits: 2))).
        """ : nil,
    ])
  }

  private var scores: ReportTable {
    let judgements: [(score: String, by: String, error: Metric?, separation: Metric)] = [
      ("Score shown", "right, as for the bands", .ece, .auroc),
      ("Score shown", "the same, where a claim was made", nil, .aurocClaimed),
      ("Identification score", "the brand is right", .identificationEce, .identificationAuroc),
      ("Pricing score", "the sale is in the range", .pricingEce, .pricingAuroc),
      ("Pricing score", "the price is within 25%", nil, .pricingAurocWithin25),
    ]
    let measured = judgements.filter { evaluation[$0.separation].count > 0 }
    let rows = measured.map { score, outcome, error, separation in
      [
        Cell(score), Cell(outcome), .count(evaluation[separation].count),
        .decimal(error.map { evaluation[$0] } ?? Estimate()), .decimal(evaluation[separation]),
      ]
    }
    return ReportTable(
      title: "Scores", columns: ["Score", "Judged by", "Samples", "Calibration error", "AUROC"], rows: rows)
  }

  private var reliability: Chart {
    let marks = evaluation.reliability().flatMap { bin in
      Chart.Mark.measurement(
        bin.correct.estimate, x: 100 * (bin.meanProbability ?? 0), tone: .accent,
        label: NumberStyle.count(bin.correct.count))
    }
    let ideal = Chart.Mark.line(
      [Chart.Point(x: 0, y: 0), Chart.Point(x: 100, y: 1)], .neutral, isDashed: true)
    return Chart(
      name: "reliability", title: "Does the score mean what it says?",
      caption:
        "Each tenth of the scale with its interval and count. Below the dashes, the app is overconfident.",
      x: .score("Score"), y: .percent("Right"), marks: [ideal] + marks, height: 300)
  }

  private var coverage: Chart {
    let points = evaluation.thresholds.filter { $0.correct.count > 0 }
    let curve = points.map { (x: $0.coverage.value ?? 0, estimate: $0.correct.estimate) }
    let bands = evaluation.run.manifest.config.pipeline.bands
    let everything = curve.prefix(1).flatMap { Chart.Mark.measurement($1, x: $0, tone: .accent, label: "") }
    var lastLabelled = -1.0
    let dots = Band.withThreshold.flatMap { band -> [Chart.Mark] in
      let threshold = bands[band]
      guard let point = points.first(where: { $0.threshold == threshold }) else { return [] }
      let marker = Chart.Point(x: point.coverage.value ?? 0, y: point.correct.value ?? 0)
      let hint =
        "\(NumberStyle.percent(marker.x)) of scans, \(NumberStyle.percent(point.correct.estimate)) right"
      let dot = Chart.Mark.dot(marker, Tone(band), radius: 5.5, hint: "From \(threshold): \(hint)")
      guard marker.x - lastLabelled > Self.labelWidth else { return [dot] }
      lastLabelled = marker.x
      return [dot, .label("≥ \(threshold)", above: marker)]
    }
    return Chart(
      name: "accuracy-coverage", title: "Accuracy against coverage",
      caption: "What trusting every score from a threshold up would give. Today's thresholds are marked.",
      x: .percent("Scans trusted"), y: .percent("Right"),
      marks: Chart.Mark.curve(curve, tone: .accent) + everything + dots,
      height: 300)
  }
}
