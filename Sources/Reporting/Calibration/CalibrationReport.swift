import Basics
import Calibration
import ResultTables
import RunRecord
import Scoring
import Statistics
import TagPipeline

/// calibration.md: the advice first, then its evidence.
struct CalibrationReport {
  private let calibration: CalibrationResult
  private var page = Markdown()

  init(_ calibration: CalibrationResult) {
    self.calibration = calibration
    let advice = CalibrationAdvice(calibration: calibration)
    page.heading("Calibration of \(calibration.manifest.datasetName)", level: 1)
    page.paragraph("**\(advice.headline)** \(advice.reason)")
    if let notice = advice.notice { page.notice("\(notice)") }
    page.table(
      advice.table.columns.map { Markdown.Inline($0) }, textColumns: advice.table.columns.count,
      rows: advice.table.rows.map { $0.map { Markdown.Inline($0.text) } })
    page.paragraph("\(advice.ranges)")
    page.paragraph(
      "config.json holds the run's settings with this advice applied. Try it with `tagbench run --config`.")
    addBasis()
    addBands()
    addMappings()
    addRanges()
  }

  var text: String { page.text }

  private mutating func addBasis() {
    let split = calibration.thresholds.split
    let meaning =
      switch calibration.manifest.outcome {
      case .brand: "a brand was claimed and is right"
      case .price: "the sale lies in the price range"
      case .both: "a brand was claimed and is right, and the sale lies in the price range"
      }
    let source: Markdown.Inline =
      split.isFromDataset
      ? "These are the dataset's own splits."
      : "The run has no split with a known name, so each garment went to a half by a hash of its group."
    var sentences: [Markdown.Inline] = [
      "Thresholds were fitted on \(NumberStyle.count(split.fit.count, "garment")) and tested on \(split.test.count) others.",
      source, "A garment is *correct* when \(meaning).",
    ]
    if split.furtherPhotos > 0 {
      sentences.append(
        "Each counts by one photo, which leaves out \(NumberStyle.count(split.furtherPhotos, "photo")).")
    }
    if split.inOtherSplits > 0 {
      sentences.append(
        "Not used, being in neither split: \(NumberStyle.count(split.inOtherSplits, "garment")).")
    }
    page.heading("What this rests on")
    page.paragraph(Markdown.Inline(joining: sentences))
  }

  private mutating func addBands() {
    let advice = calibration.thresholds
    guard advice.split.test.count > 0 else { return }
    page.heading("Bands on the test garments")
    page.paragraph(
      advice.new == advice.old
        ? "No threshold moves, so old and new are the same. Intervals are 95%."
        : "*New* moves each threshold that is confirmed or refuted. Intervals are 95%.")
    let bands = advice.testedBands.filter { $0.isOld || advice.new != advice.old }
    let garments = advice.split.test.count
    page.table(
      [
        "Band", "Thresholds", "From score", "Garments", "Correct", "Brand accuracy", "Range coverage",
        "Price error",
      ],
      textColumns: 2, rows: bands.parallelMap { Self.row(of: $0, among: garments) })
  }

  private static func row(of tested: TestedBand, among garments: Int) -> [Markdown.Inline] {
    let cohort = tested.cohort
    let share = NumberStyle.percent(Share(hits: cohort.count, of: garments).value)
    let names = [
      tested.band.rawValue, tested.name, String(tested.threshold),
      "\(NumberStyle.count(cohort.count)) (\(share))",
    ]
    let estimates = [
      cohort.correct.estimate, cohort[.brandAccuracy], cohort[.rangeCoverage], cohort[.priceMdape],
    ]
    let cells = names + estimates.map { NumberStyle.percent($0) }
    return cells.map { Markdown.Inline($0) }
  }

  private mutating func addMappings() {
    guard !calibration.mappings.isEmpty else { return }
    page.heading("From score to probability")
    page.paragraph(
      """
      An isotonic fit maps each score to the share that is really correct. ECE and Brier are measured on the test \
      garments, before and after mapping, and lower is better. An AUROC near 0.5 means that the score says little.
      """)
    page.table(
      ["Score", "Garments", "ECE before", "ECE after", "Brier before", "Brier after", "AUROC"],
      rows: calibration.mappings.map { mapping in
        let error = mapping.calibrationError
        let brier = mapping.brierScore
        let figures = [error.before, error.after, brier.before, brier.after, mapping.test.areaUnderCurve]
        return ["\(mapping.title)", "\(mapping.test.count)"]
          + figures.map { Markdown.Inline(NumberStyle.decimal($0)) }
      })
    page.paragraph(
      "The mappings, with the calibration garments behind each step; mapping.csv has every score.")
    page.bullets(
      calibration.mappings.map { mapping in
        "**\(mapping.title):** \(mapping.fit.steps.map(\.summary).joined(separator: "; "))."
      })
  }

  private mutating func addRanges() {
    let hasSales = calibration.ranges.contains { $0.fitted.count + $0.before.coverage.count > 0 }
    guard hasSales else { return }
    page.heading("Price ranges")
    page.paragraph(
      """
      The low is divided by the factor and the high multiplied. Coverage is measured on the test sales, and width \
      is the median of high ÷ low: what the coverage costs the shopper. Intervals are 95%.
      """)
    page.table(
      [
        "Comps", "Calibration sales", "Old factor", "New factor", "Test sales", "Old coverage",
        "New coverage", "Width", "Range score",
      ],
      rows: calibration.ranges.map(Self.row))
  }

  private static func row(of tier: RangeWidening) -> [Markdown.Inline] {
    func movement(of figure: (RangeWidening.Trial) -> Double?, digits: Int) -> String {
      "\(NumberStyle.decimal(figure(tier.before), digits: digits)) → \(NumberStyle.decimal(figure(tier.after), digits: digits))"
    }
    let cells = [
      tier.comps.description,
      NumberStyle.count(tier.fitted.count),
      NumberStyle.decimal(tier.oldFactor, digits: 2),
      tier.fitted.value == nil ? "too few sales" : NumberStyle.decimal(tier.fitted, digits: 2),
      NumberStyle.count(tier.before.coverage.count),
      NumberStyle.percent(tier.before.coverage.estimate),
      NumberStyle.percent(tier.after.coverage.estimate),
      movement(of: \.width, digits: 1),
      movement(of: \.score, digits: 2),
    ]
    return cells.map { Markdown.Inline($0) }
  }
}

extension IsotonicFit.Step {
  fileprivate var summary: String {
    let span = scores.count == 1 ? "\(scores.lowerBound)" : "\(scores.lowerBound)–\(scores.upperBound)"
    return "\(span) → \(NumberStyle.percent(correct.value)) of \(NumberStyle.count(correct.count))"
  }
}

extension ScoreMapping {
  fileprivate var title: String {
    switch score {
    case .identification: "Identification score, by brand"
    case .pricing: "Pricing score, by sale in range"
    default: "Shopper's score"
    }
  }
}
