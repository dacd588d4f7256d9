import Calibration
import Datasets
import Insights
import Reporting
import ResultTables
import RunRecord
import Scoring
import TagPipeline

/// How far the labelling has come, and what is left to confirm and to check.
struct Outlook: Encodable {
  struct BandProgress: Encodable {
    var band: Band
    /// The score from which the band is tested, which may be a better one than that in force.
    var threshold: Int
    var thresholdInForce: Int
    var isConfirmed: Bool
    var words: String
  }

  struct Suspect: Encodable {
    var position: Int
    var reason: String
  }

  var total: Int
  var labelled: Int
  /// The labelled samples that the pipeline has yet to see, and that the bands' tests therefore leave out.
  var unseen: Int
  var bands: [BandProgress]
  var suspects: [Suspect]

  /// `run` holds a record for each labelled sample that the pipeline has seen.
  init(samples: [Sample], run: Run) {
    total = samples.count
    labelled = samples.count(where: \.isLabelled)
    unseen = samples.count { !$0.labels.isEmpty } - run.records.count
    let advice = CalibrationResult(run, settings: run.manifest.config.calibration).thresholds
    bands = advice.tests.map { test in
      BandProgress(
        band: test.band, threshold: test.tried, thresholdInForce: advice.old[test.band],
        isConfirmed: test.finding == .confirmed, words: Self.words(for: test, in: advice))
    }
    suspects = SuspectLabel.all(in: run).map {
      Suspect(position: $0.record.position, reason: $0.evidence.reason)
    }
  }

  /// The count rounded up to two significant digits, since every label moves the estimate by more than that.
  private static func roughly(_ count: Int) -> String {
    var step = 1
    while count > 100 * step { step *= 10 }
    return NumberStyle.count((count + step - 1) / step * step)
  }

  private static func words(for test: BandTest, in advice: ThresholdAdvice) -> String {
    switch test.finding {
    case .confirmed: return "confirmed"
    case .fallsShort: return "\(test.right.hits) of \(test.right.count) right, below its target so far"
    case .needsMore(nil): return "too near its target to confirm"
    case .needsMore(let tested?):
      if let garments = advice.garmentsToLabel(for: test) { return "about \(roughly(garments)) more" }
      // With no test garment in the band yet, at best every one lands there.
      return "at least \(advice.split.garmentsToLabel(toTest: tested)) more"
    }
  }
}
