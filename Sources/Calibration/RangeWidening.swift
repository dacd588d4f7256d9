import Judging
import RunRecord
import Scoring
import Statistics
import TagPipeline

/// The factor that makes the price ranges of one comp-count tier hold enough sales.
package struct RangeWidening: Sendable {
  /// How ranges do on the test sales.
  package struct Trial: Sendable {
    package var coverage: Share
    /// The median of high / low.
    package var width: Double?
    /// The mean range score.
    package var score: Double?
  }

  private typealias Sale = (raw: PriceRange, price: Double)

  package let comps: CompCounts
  package let oldFactor: Double
  /// The factor that the calibration sales ask for; undefined when they are too few.
  package let fitted: Estimate
  package let before: Trial
  package let after: Trial

  /// The calibration sales that the tier needs before its factor changes.
  package let salesNeeded: Int

  package var factor: Double { fitted.value ?? oldFactor }

  static func all(
    of samples: Cohort, records: [SampleRecord], splitter: GarmentSplitter, config: HarnessConfig
  ) -> [RangeWidening] {
    let split = splitter.split(samples) { $0.isSaleInRange != nil && $0.compCount != nil }
    let factors = config.pipeline.estimate.rangeFactors
    let tiers = CompCounts.tiers(startingAt: factors.map(\.fromComps))
    return zip(tiers, factors.map(\.factor)).map { comps, oldFactor in
      func sales(in side: Cohort) -> [Sale] {
        Self.sales(in: side.filter { comps.contains($0.compCount) }, records: records, oldFactor: oldFactor)
      }
      return RangeWidening(
        comps: comps, oldFactor: oldFactor, fit: sales(in: split.fit), test: sales(in: split.test),
        config: config)
    }
  }

  private init(comps: CompCounts, oldFactor: Double, fit: [Sale], test: [Sale], config: HarnessConfig) {
    self.comps = comps
    self.oldFactor = oldFactor
    salesNeeded = max(
      config.calibration.minimumSales, Conformal.fewestScores(for: config.calibration.rangeCoverage))
    fitted = Self.factor(for: fit, settings: config.calibration)
    before = Self.trial(of: oldFactor, on: test, settings: config.pipeline.estimate)
    after = Self.trial(of: fitted.value ?? oldFactor, on: test, settings: config.pipeline.estimate)
  }

  /// The ranges before any factor, so that calibrating a calibrated run does not widen them twice.
  private static func sales(in cohort: Cohort, records: [SampleRecord], oldFactor: Double) -> [Sale] {
    cohort.compactMap { sample in
      guard let (range, price) = sample.price else { return nil }
      let undone = PriceRange(low: range.low * oldFactor, middle: range.middle, high: range.high / oldFactor)
      return (records[sample.recordIndex].rawEstimate ?? undone, price)
    }
  }

  private static func factor(for sales: [Sale], settings: CalibrationSettings) -> Estimate {
    let bound = Conformal.bound(of: sales.map(leastFactor), coverage: settings.rangeCoverage)
    let isUsable = sales.count >= settings.minimumSales && bound.value?.isFinite == true
    return isUsable ? bound : Estimate(count: sales.count)
  }

  /// The least factor that takes in a sale, rounded up to hundredths. It ranks the sales as its logarithm would.
  private static func leastFactor(for sale: Sale) -> Double {
    let exact = max(sale.raw.low / sale.price, sale.price / sale.raw.high)
    let hundredths = (exact * 100 - Rounding.allowance).rounded(.up)
    return max(1, hundredths / 100)
  }

  private static func trial(of factor: Double, on sales: [Sale], settings: EstimateSettings) -> Trial {
    var settings = settings
    settings.rangeFactors = [.init(fromComps: 0, factor: factor)]
    let outcomes = sales.map { (range: settings.finished($0.raw, compCount: 0), price: $0.price) }
    return Trial(
      coverage: outcomes.share { $0.range.contains($0.price) },
      width: outcomes.map { $0.range.width }.median,
      score: outcomes.map { $0.range.score(for: $0.price) }.mean)
  }
}
