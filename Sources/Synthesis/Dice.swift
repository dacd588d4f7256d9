import Basics
import Foundation
import Statistics

/// A seeded random stream for one thing, such as "garment 7". Each thing has its own, so neither the order of the
/// work nor the job count changes a dataset.
final class Dice {
  private var random: SeededRandom

  init(seed: Int, for purpose: String) {
    random = SeededRandom(seed: Digest.number(of: String(seed), for: purpose))
  }

  func roll(_ range: ClosedRange<Int>) -> Int { range.lowerBound + random.index(below: range.count) }

  func uniform(_ range: ClosedRange<Double>) -> Double {
    // A Double holds 53 of the 64 random bits.
    let steps = Double(random.next() >> 11)
    return range.lowerBound + (range.upperBound - range.lowerBound) * steps * 0x1p-53
  }

  /// A value no further from 0 than `limit`.
  func within(_ limit: Double) -> Double { uniform(-limit...limit) }

  func chance(_ probability: Double) -> Bool { uniform(0...1) < probability }

  /// A log-normal factor whose median is 1, by the Box-Muller transform.
  func factor(spread: Double) -> Double {
    let radius = (-2 * log(1 - uniform(0...1))).squareRoot()
    let angle = uniform(0...2 * .pi)
    return exp(spread * radius * cos(angle))
  }

  func pick<Option>(_ options: [Option]) -> Option { options[random.index(below: options.count)] }

  func pick<Option>(weighted options: [(option: Option, weight: Int)]) -> Option {
    var rest = random.index(below: options.map(\.weight).reduce(0, +))
    for (option, weight) in options.dropLast() {
      rest -= weight
      if rest < 0 { return option }
    }
    return options[options.count - 1].option
  }
}
