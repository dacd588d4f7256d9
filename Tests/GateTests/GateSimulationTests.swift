import Foundation
import Gate
import MadeUpRuns
import RunRecord
import Scoring
import Statistics
import TagPipeline
import TestSupport
import Testing

/// Seeded pull requests whose true effect is known. TAGBENCH_TRIALS sets how many of each kind.
struct GateSimulationTests {
  private static let trials = ProcessInfo.processInfo.environment["TAGBENCH_TRIALS"].flatMap { Int($0) } ?? 60
  private static let samples = 500

  /// One draw from a model that is right about four times in five, and knows roughly when.
  private func answer(_ number: Int, photos: Int = 1, using random: inout TestRandom) -> SampleRecord {
    let garment = number / photos
    let sale = 8 * exp(Double(garment % 23) / 8)
    let score = Int.random(in: 25...100, using: &random)
    let middle = sale * exp(Double.random(in: -0.7...0.7, using: &random))
    // The medium band misses its target in both runs, which is the harder case for the targets.
    let isRight = random.chance(score >= 80 ? 0.97 : 0.7)
    var record = SampleRecord.made(number, isRight: isRight, score: score, group: "\(garment)")
      .priced(middle / 1.7, middle, middle * 1.7, sale: sale)
    for field in [TagField.rn, .size, .country] {
      record = record.with(field, label: "a", answer: random.pick(["a", "a", "a", "a", "b", nil]))
    }
    record.shownPrice = record.estimate.flatMap {
      PipelineConfig().estimate.shown($0, in: record.band ?? .high)
    }
    record.slices = ["garment": "\(garment % 8)", "store": "\(garment % 50)"]
    return record
  }

  private func failures(
    photos: Int = 1, of change: (inout [SampleRecord], inout TestRandom) -> Void
  ) throws -> [[String]] {
    var random = TestRandom(seed: 4)
    return try (0..<Self.trials).map { _ in
      let baseline = (0..<Self.samples).map { answer($0, photos: photos, using: &random) }
      var records = baseline
      change(&records, &random)
      return try Comparison(run: Run(records), baseline: Run(baseline)).failedChecks
    }
  }

  @Test(arguments: [(0.02, 1), (0.1, 1), (0.1, 4)])
  func anEquallyGoodModelSeldomFails(churn: Double, photos: Int) throws {
    let failures = try failures(photos: photos) { records, random in
      for number in records.indices where random.chance(churn) {
        records[number] = answer(number, photos: photos, using: &random)
      }
    }
    let onBrand = failures.count { $0.contains("brand_accuracy") }
    let onOthers = failures.count { $0.contains { $0 != "brand_accuracy" } }
    print(
      "\(churn) of answers drawn anew: of \(Self.trials), \(onBrand) fail on the brand and \(onOthers) on the rest"
    )
    #expect(20 * onOthers <= Self.trials)
  }

  @Test func aDropOfFourPointsFails() throws {
    let failures = try failures { records, random in
      let right = records.indices.filter { records[$0].isRight(.rn) == true }
      for number in right.shuffled(using: &random).prefix(Self.samples / 25) {
        records[number].answers[.rn] = nil
      }
      for number in records.indices where random.chance(0.02) {
        records[number] = answer(number, using: &random)
      }
    }
    #expect(10 * failures.count { !$0.isEmpty } >= 9 * Self.trials)
  }

  /// Brings some of a record's answers nearer the truth, and none further from it.
  private func improve(_ record: inout SampleRecord, chance: Double, using random: inout TestRandom) {
    for field in [TagField.brand, .rn, .size] where record.isRight(field) == false && random.chance(chance) {
      let truth = record.labels[field]?.text
      record = record.with(field, label: truth, answer: random.pick([truth, nil]))
    }
    if random.chance(chance), let score = record.score {
      let step = Int.random(in: 0...40, using: &random)
      record.score = record.isRight(.brand) == true ? min(100, score + step) : max(0, score - step)
      record.band = BandThresholds().band(for: record.score ?? 0)
    }
    if random.chance(chance), let range = record.estimate, let sale = record.salePrice {
      func nearer(_ price: Double) -> Double { (price * sale).squareRoot() }
      record.estimate = PriceRange(
        low: nearer(range.low), middle: nearer(range.middle), high: nearer(range.high))
    }
    record.shownPrice = record.estimate.flatMap {
      PipelineConfig().estimate.shown($0, in: record.band ?? .high)
    }
  }

  /// Read backwards, each of these is the revert of a bug.
  @Test func aRunThatIsNearerTheTruthOnEverySampleNeverFails() throws {
    let failures = try failures { records, random in
      let chance = random.pick([0.01, 0.1, 0.5, 1])
      let store = random.pick([nil, "7"])
      for number in records.indices where store == nil || records[number].slices["store"] == store {
        improve(&records[number], chance: chance, using: &random)
      }
    }
    #expect(failures.allSatisfy { $0.isEmpty }, "\(failures.filter { !$0.isEmpty })")
  }
}
