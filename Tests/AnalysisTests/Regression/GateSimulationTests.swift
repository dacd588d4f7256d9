import Foundation
import Judging
import RunRecord
import Statistics
import TagPipeline
import TestSupport
import Testing

@testable import Analysis

/// Seeded pull requests on 1,000 samples, in which 2% of each field's answers change at random.
struct GateSimulationTests {
  private typealias Pair = (before: SampleRecord, after: SampleRecord)

  private static let fields: [TagField] = [.brand, .rn, .size]
  private static let samples = 1000

  /// How often the gate fails when `dropping` also loses three points.
  private func failures(dropping: TagField?) -> Share {
    var random = TestRandom(seed: 4)
    let steady = (0..<Self.samples).map { pair($0, flips: [:]) }
    return (0..<100).share { _ in
      var flips: [Int: [TagField: Bool]] = [:]
      for field in Self.fields {
        let loss = field == dropping ? 30 : 0
        var chosen: [Int] = []
        while chosen.count < 20 + loss {
          let number = Int.random(in: 0..<Self.samples, using: &random)
          if !chosen.contains(number) { chosen.append(number) }
        }
        for (rank, number) in chosen.enumerated() {
          flips[number, default: [:]][field] = rank >= loss && random.chance(0.5)
        }
      }
      let pairs = steady.indices.map { number in
        flips[number].map { pair(number, flips: $0) } ?? steady[number]
      }
      return Self.fails(pairs)
    }
  }

  /// `flips` holds the fields that change, and whether each is now right.
  private func pair(_ number: Int, flips: [TagField: Bool]) -> Pair {
    func record(isRight: (TagField) -> Bool) -> SampleRecord {
      Self.fields.reduce(SampleRecord.made(number)) {
        $0.with($1, label: "a", answer: isRight($1) ? "a" : "b")
      }
      .changed { $0.slices = ["garment": "\(number % 10)"] }
    }
    return (record { flips[$0] != true }, record { flips[$0] != false })
  }

  private static func fails(_ records: [Pair]) -> Bool {
    let pairs = SamplePairs(
      before: records.map(\.before).judged(), after: records.map(\.after).judged(),
      move: ThresholdMove(from: BandThresholds(), to: BandThresholds()))
    let slices = pairs.after.positions { records[$0.place].after.slices }
    let config = HarnessConfig()
    let rules = GateRules(
      terms: GateTerms(config, outcome: .brand), baselinePricing: config.pipeline.estimate)
    return rules.checks(over: pairs, slices: slices).statuses.contains(.failed)
  }

  /// Both runs draw their prices and scores afresh around the same truth, in bands that already miss their limits.
  @Test(arguments: [1, 4])
  func neutralChangesToPricesAndBandsSeldomFail(photos: Int) {
    var random = TestRandom(seed: 5)
    let failures = (0..<100).count { _ in
      let pairs = (0..<300 / photos).flatMap { garment in
        let score = Int.random(in: 20...95, using: &random)
        let sale = 40 * exp(Double.random(in: -1...1, using: &random))
        let isRight = random.chance(0.8)
        let draws = (0..<2).map { _ in
          (
            score: score + Int.random(in: -5...5, using: &random),
            middle: 40 * exp(Double.random(in: -0.2...0.2, using: &random))
          )
        }
        return (0..<photos).map { photo in
          let records = draws.map { score, middle in
            SampleRecord.made("\(garment)-\(photo)", isRight: isRight, score: score, group: "\(garment)")
              .priced(middle / 2, middle, middle * 2, sale: sale)
              .changed { record in
                record.shownPrice = record.estimate.flatMap {
                  PipelineConfig().estimate.shown($0, in: record.band ?? .high)
                }
              }
          }
          return (records[0], records[1])
        }
      }
      return Self.fails(pairs)
    }
    print("Neutral prices and scores, \(photos) photos a garment: \(failures) of 100 fail")
    #expect(failures <= 5)
  }

  @Test func neutralChangesSeldomFail() {
    let failures = failures(dropping: nil).hits
    print("Neutral answers: \(failures) of 100 fail")
    #expect(failures <= 5)
  }

  @Test(arguments: [TagField.brand, .rn])
  func threePointDropsFail(field: TagField) {
    #expect(failures(dropping: field).hits >= 95)
  }
}
