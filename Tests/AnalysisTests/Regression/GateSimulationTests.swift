import RunRecord
import Statistics
import TagPipeline
import TestSupport
import Testing

@testable import Analysis

/// Seeded pull requests on 1,000 samples, in which 2% of each field's answers change at random.
struct GateSimulationTests {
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
      return GateRules(settings: GateSettings(), outcome: .brand).checks(over: pairs).contains {
        $0.status == .failed
      }
    }
  }

  /// `flips` holds the fields that change, and whether each is now right.
  private func pair(_ number: Int, flips: [TagField: Bool]) -> SamplePair {
    func record(isRight: (TagField) -> Bool) -> SampleRecord {
      Self.fields.reduce(SampleRecord.made(number)) {
        $0.with($1, label: "a", answer: isRight($1) ? "a" : "b")
      }
      .changed { $0.slices = ["garment": "\(number % 10)"] }
    }
    return SamplePair(
      before: record { flips[$0] != true }, after: record { flips[$0] != false }, outcome: .brand)
  }

  @Test func neutralChangesSeldomFail() {
    #expect(failures(dropping: nil).hits <= 5)
  }

  @Test(arguments: [TagField.brand, .rn])
  func threePointDropsFail(field: TagField) {
    #expect(failures(dropping: field).hits >= 95)
  }
}
