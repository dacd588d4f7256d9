import Foundation
import MadeUpRuns
import RunRecord
import TagPipeline
import TestSupport
import Testing

@testable import Calibration

/// A synthetic market whose ranges are right when the last range factor is `bestFactor`.
private struct Market: Sendable {
  private let records: [SampleRecord]

  init(count: Int = 300, bestFactor: Double, seed: UInt64, shufflesSales: Bool = false) {
    var random = TestRandom(seed: seed)
    let worths = (0..<count).map { _ in 40 * exp(Double.random(in: -1...1, using: &random)) }
    // Sales are uniform in logarithms, so that 80% lie within 0.8 of the spread.
    let spread = log(1.3 * bestFactor) / 0.8
    var sales = worths.map { $0 * exp(Double.random(in: -spread...spread, using: &random)) }
    if shufflesSales { sales.shuffle(using: &random) }
    records = worths.indices.map { number in
      let worth = worths[number]
      return SampleRecord.made(number, score: 60).priced(worth / 1.3, worth, worth * 1.3, sale: sales[number])
    }
  }

  func tune(jobs: Int = 1, outcome: Outcome = .brand) throws -> TuningResult {
    var manifest = Run(records).manifest
    manifest.outcome = outcome
    manifest.config.pipeline.estimate.ranges = []
    manifest.config.pipeline.estimate.rangeFactors = [.init(fromComps: 3, factor: 1)]
    let split = TuningSplit(samples: records.map { ($0.id, $0.group, $0.split) })
    return try TuningResult(manifest: manifest, aliases: [:], split: split, jobs: jobs, replay: replay) { _ in
    }
  }

  @Sendable private func replay(_ indices: [Int], under config: PipelineConfig) -> [SampleRecord] {
    indices.map { index in
      records[index].changed {
        $0.estimate = $0.rawEstimate.map { config.estimate.finished($0, compCount: 20) }
        $0.shownPrice = $0.estimate
      }
    }
  }
}

struct TuningTests {
  private static let trials = ProcessInfo.processInfo.environment["TAGBENCH_TRIALS"].flatMap { Int($0) } ?? 20

  @Test func everySettingThatIsSearchedExistsAndTakesItsValues() throws {
    let config = PipelineConfig()
    for setting in TunableSetting.pricing(in: config) + TunableSetting.claims {
      for value in setting.values {
        let changed = try #require(try setting.config(config, with: value), "\(setting.path)")
        #expect(try setting.value(in: changed) == value, "\(setting.path)")
      }
    }
  }

  /// Under the price outcome, a still wider range would have a better band score.
  @Test(arguments: Outcome.allCases) func rangesThatAreTooNarrowAreWidenedByOneChange(outcome: Outcome) throws
  {
    let result = try Market(count: 600, bestFactor: 1.5, seed: 1).tune(outcome: outcome)
    #expect(result.decision == .recommended)
    #expect(result.changes.map(\.setting.path) == ["estimate.rangeFactors.0.factor"])
    #expect(result.config.pipeline.estimate.rangeFactors[0].factor == 1.5)
  }

  @Test func theJobsChangeNothing() throws {
    let market = Market(bestFactor: 1.5, seed: 2)
    #expect(try market.tune(jobs: 1).trials.map(\.gain) == market.tune(jobs: 4).trials.map(\.gain))
  }

  @Test(arguments: [false, true]) func theBestConfigAndShuffledLabelsAreSeldomChanged(shuffles: Bool) throws {
    let changed = try (0..<Self.trials).count { seed in
      try Market(bestFactor: 1, seed: UInt64(seed), shufflesSales: shuffles).tune().decision == .recommended
    }
    print(
      "Tuning with\(shuffles ? "" : "out") shuffled labels: \(changed) of \(Self.trials) recommend a change")
    #expect(20 * changed <= Self.trials)
  }

  @Test func tooLittleDataChangesNothing() throws {
    let result = try Market(count: 60, bestFactor: 2, seed: 3).tune()
    #expect(result.decision == .tooLittleData)
    #expect(result.config.pipeline.estimate.rangeFactors[0].factor == 1)
  }
}
