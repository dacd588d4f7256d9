import Scoring
import Statistics

/// The correction for making many checks at once, which holds the chance of any false alarm to the level.
///
/// The whole run, the slices and the targets each get a third of the level. Checks count only if they could fail, and
/// checks that rest on the very same garments count once. So a bug in one small brand needs no correction at all.
struct Correction {
  static let parts = 3

  private let wholeEvidence: Set<PairedComparison.Evidence>
  private let wholeFactor: Int
  private let sliceFactor: Int

  init(for checks: [Check], level: Double) {
    var whole: [PairedComparison.Evidence: Double] = [:]
    var slices: [PairedComparison.Evidence: Double] = [:]
    for check in checks {
      guard let comparison = check.comparison else { continue }
      if check.slice == nil {
        whole[comparison.evidence] = comparison.test.leastPValue
      } else if check.tolerance.map(comparison.couldExceed) == true {
        slices[comparison.evidence] = comparison.test.leastPValue
      }
    }
    let families = [whole, slices.filter { whole[$0.key] == nil }].map { Array($0.values) }
    let isOneTest = families.joined().count { $0 <= level } <= 1
    let parts = isOneTest ? 1 : Self.parts
    let factors = families.map {
      parts * max(1, Tarone.factor(leastPValues: $0, level: level / Double(parts)))
    }
    wholeEvidence = Set(whole.keys)
    wholeFactor = factors[0]
    sliceFactor = factors[1]
  }

  /// What the comparison's p-value is multiplied by.
  func factor(for comparison: PairedComparison) -> Double {
    Double(wholeEvidence.contains(comparison.evidence) ? wholeFactor : sliceFactor)
  }
}
