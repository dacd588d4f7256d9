import Basics
import Gate
import Judging
import ResultTables
import RunRecord
import Scoring
import Statistics
import TagPipeline

/// The ways in which a run's figures could mislead about the app in shoppers' hands.
struct DataNotices {
  private static let fewGarments = 100
  private static let mostWarnings = 10
  private static let longestWarning = 400
  private static let manyUnreadable = 0.05
  private static let dominantBrand = 0.25
  private static let fewestOfDominantBrand = 10
  private static let wideRange = 5.0

  let report: RunReport

  var all: [Prose] {
    let others = [
      unlabelled, small, unreadable, severalPhotos, report.labels?.warning, sheetInputs, wideRanges, lopsided,
      currency,
    ]
    let gaps: [Prose?] = report.verdict.gaps.map(\.explanation)
    return ([regression] + gaps + others).compactMap(\.self) + inputWarnings
  }

  private var inputWarnings: [Prose] {
    let shown: [Prose] = manifest.warnings.prefix(Self.mostWarnings).map {
      "Input warning: \($0.clipped(to: Self.longestWarning))"
    }
    let hidden = manifest.warnings.count - shown.count
    return shown + (hidden > 0 ? ["run.json holds \(hidden, "more warning")."] : [])
  }

  private var manifest: RunManifest { report.manifest }
  private var count: Int { report.records.count }

  private var regression: Prose? {
    report.changes?.verdict == .failed
      ? "This run fails the regression gate against its baseline; see Changes." : nil
  }

  private var currency: Prose? {
    guard manifest.currency != "USD" else { return nil }
    return
      "Prices are in \(manifest.currency), although they are written with $. The app's rules were set for dollars."
  }

  private var unlabelled: Prose? {
    guard !report.evaluation.run.hasLabels else { return nil }
    return "The dataset has no labels, so no accuracy was measured. Fill its `brand` and `price` columns."
  }

  private var small: Prose? {
    let garments = report.makeUp.labelledGarments
    guard garments > 0, garments < Self.fewGarments else { return nil }
    return
      "With only \(garments, "labelled garment"), every figure is rough: go by the intervals. Label a few hundred to decide."
  }

  /// A range that is wide enough holds every sale, and passes the coverage gate.
  private var wideRanges: Prose? {
    guard let width = report.evaluation[.rangeWidth].value, width > Self.wideRange else { return nil }
    return """
      The typical range's high is \(NumberStyle.decimal(width, digits: 1)) times its low, so that it holds the sale \
      tells a shopper little.
      """
  }

  private var unreadable: Prose? {
    let errors = report.evaluation.all.count { $0.state == .error || $0.hasError }
    let blank = report.evaluation.all.count { $0.state == .noText }
    guard let share = Share(hits: errors + blank, of: count).value, share >= Self.manyUnreadable else {
      return nil
    }
    return """
      \(percent: share) of the samples were unreadable (no text found: \(blank); errors: \(errors)). \
      They stay in every figure.
      """
  }

  private var severalPhotos: Prose? {
    let samples = report.makeUp.choicesOfPhoto
    guard samples > 0 else { return nil }
    return """
      In \(samples, "sample") the pipeline could choose among several photos, which is kinder than a shopper's one scan.
      """
  }

  private var sheetInputs: Prose? {
    guard !manifest.sheetInputs.isEmpty else { return nil }
    return "The sheet supplied \(manifest.sheetInputs.listed()), which the app must work out for itself."
  }

  private var lopsided: Prose? {
    guard let (name, samples, share) = report.makeUp.commonestBrand, samples >= Self.fewestOfDominantBrand,
      share >= Self.dominantBrand
    else { return nil }
    return "\(name) is \(percent: share) of the labelled brands, so the figures lean on that one brand."
  }
}
