import Foundation
import Statistics
import TestSupport
import Testing

/// Values computed with SciPy, scikit-learn and statsmodels.
private struct Reference: Decodable {
  struct Intervals: Decodable {
    var right: Int
    var n: Int
    var wilson: [Double]
    var clopperPearson: [Double]
  }

  struct McNemar: Decodable {
    var broken: Int
    var fixed: Int
    var p: Double
  }

  struct Adjustment: Decodable {
    var p: [Double]
    var adjusted: [Double]
  }

  struct Curve: Decodable {
    var at: [Int]
    var value: [Double]
  }

  struct Calibration: Decodable {
    var scores: [Int]
    var correct: [Int]
    var ece: Double
    var mce: Double
    var brier: Double
    var auroc: Double?
    var isotonic: Curve
  }

  var intervals95: [Intervals]
  var mcnemarExactOneSided: [McNemar]
  var holm: Adjustment
  var calibration: [Calibration]
}

private func agree(_ values: [Double?], _ expected: [Double?]) -> Bool {
  values.elementsEqual(expected) { value, expected in
    guard let value, let expected else { return value == expected }
    return abs(value - expected) < 1e-9
  }
}

struct ReferenceValueTests {
  private let reference: Reference

  init() throws {
    let decoder = JSONDecoder()
    decoder.keyDecodingStrategy = .convertFromSnakeCase
    let file = Repository.file("Tests/StatisticsTests/Fixtures/statistics.json")
    reference = try decoder.decode(Reference.self, from: Data(contentsOf: file))
  }

  @Test func intervals() throws {
    for expected in reference.intervals95 {
      let share = Share(hits: expected.right, of: expected.n)
      let wilson = try #require(share.wilsonInterval)
      let exact = share.exactBounds(confidence: 0.975)
      #expect(agree([wilson.lowerBound, wilson.upperBound], expected.wilson), "\(share)")
      #expect(agree([exact.lowerBound, exact.upperBound], expected.clopperPearson), "\(share)")
    }
  }

  @Test func mcNemar() {
    for expected in reference.mcnemarExactOneSided {
      let changes =
        Array(repeating: -1.0, count: expected.broken) + Array(repeating: 1, count: expected.fixed)
      #expect(agree([SignFlipTest(differences: changes).pValueOfFall], [expected.p]), "\(expected)")
    }
  }

  @Test func holm() {
    #expect(agree(Holm.adjusted(reference.holm.p), reference.holm.adjusted))
  }

  @Test func calibration() throws {
    for expected in reference.calibration {
      let tally = ScoreTally(zip(expected.scores, expected.correct).map { ($0, $1 == 1) })
      let measures = [
        tally.expectedCalibrationError, tally.maximumCalibrationError, tally.brierScore, tally.areaUnderCurve,
      ]
      #expect(agree(measures, [expected.ece, expected.mce, expected.brier, expected.auroc]))
      #expect(agree([tally.expectedCalibrationError { Double($0) / 100 }], [expected.ece]))
      let fit = try #require(IsotonicFit(tally))
      #expect(agree(expected.isotonic.at.map(fit.probability), expected.isotonic.value))
    }
  }
}
