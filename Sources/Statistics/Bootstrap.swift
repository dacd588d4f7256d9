/// Seeded percentile intervals from resampling whole groups.
///
/// A resample is the number of times that each group was drawn, so that nothing is copied or sorted twice.
package struct Bootstrap {
  package typealias Amount = (value: Double, group: Int)
  package typealias Trial = (score: Int, isCorrect: Bool, group: Int)

  /// A byte a group keeps a resample in the fastest cache. No group is ever drawn 256 times.
  private typealias Draws = UnsafeBufferPointer<UInt8>

  private static let seed: UInt64 = 0x7A6_BE9C
  private static let resampleCounts = 200...1000
  /// Large inputs get fewer resamples, down to the least of `resampleCounts`.
  private static let drawBudget = 10_000_000

  /// Each observation's group, numbered from 0 without gaps.
  private let groups: [Int32]
  /// The number of observations in each group.
  private let sizes: [Int32]

  /// The intervals depend on the order of the group numbers, and not on the order of the observations.
  private init(groups: [Int]) {
    var ranks = [Int32](repeating: 0, count: groups.count)
    var sizes: [Int32] = []
    var previous: Int?
    for index in groups.indices.sorted(by: { groups[$0] < groups[$1] }) {
      if groups[index] != previous { sizes.append(0) }
      previous = groups[index]
      ranks[index] = Int32(sizes.count - 1)
      sizes[sizes.count - 1] += 1
    }
    self.groups = ranks
    self.sizes = sizes
  }

  package static func median(of amounts: [Amount]) -> Estimate {
    estimate(of: amounts) { values, bootstrap, draws in
      values.median(ofTotalWeight: bootstrap.size(of: draws)) { bootstrap.weight(at: $0, in: draws) }
    }
  }

  package static func mean(of amounts: [Amount]) -> Estimate {
    estimate(of: amounts) { values, bootstrap, draws in
      values.mean { bootstrap.weight(at: $0, in: draws) }
    }
  }

  /// The resamples for any number of measures of how well a score foretells an outcome.
  package static func tallies(of trials: [Trial]) -> Resampled<ScoreTally> {
    // Like trials lie side by side, so that each cell of a tally is one plain sum.
    var groupsByCell = [[Int]](repeating: [], count: 2 * ScoreTally.scale.count)
    for trial in trials {
      let cell = 2 * ScoreTally.clamped(trial.score) + (trial.isCorrect ? 1 : 0)
      groupsByCell[cell].append(trial.group)
    }
    let cellSizes = groupsByCell.map(\.count)
    let bootstrap = Bootstrap(groups: Array(groupsByCell.joined()))

    return bootstrap.resample { draws in
      var tally = ScoreTally()
      var start = 0
      for (cell, size) in cellSizes.enumerated() {
        var times = 0
        for index in start..<start + size { times &+= bootstrap.weight(at: index, in: draws) }
        tally.add(score: cell / 2, isCorrect: cell % 2 == 1, times: times)
        start += size
      }
      return tally
    }
  }

  /// `average` gets the values in rising order, so that its rounding does not depend on the order given.
  private static func estimate(
    of amounts: [Amount], by average: ([Double], Bootstrap, Draws) -> Double?
  ) -> Estimate {
    let sorted = amounts.sorted { $0.value < $1.value }
    let values = sorted.map(\.value)
    let bootstrap = Bootstrap(groups: sorted.map(\.group))
    let averages = bootstrap.resample { average(values, bootstrap, $0) }
    return averages.estimate { $0 }
  }

  /// How often the observation at `index` occurs in a resample.
  private func weight(at index: Int, in draws: Draws) -> Int { Int(draws[Int(groups[index])]) }

  /// The number of observations in a resample.
  private func size(of draws: Draws) -> Int {
    // Wrapping lets the compiler use vectors; a resample has nowhere near 2³¹ observations.
    var total: Int32 = 0
    for group in sizes.indices { total &+= Int32(draws[group]) &* sizes[group] }
    return Int(total)
  }

  private var resampleCount: Int {
    guard sizes.count > 1 else { return 0 }
    let affordable = Self.drawBudget / groups.count
    return min(max(affordable, Self.resampleCounts.lowerBound), Self.resampleCounts.upperBound)
  }

  private func resample<Summary>(_ summarise: (Draws) -> Summary) -> Resampled<Summary> {
    var draws = [UInt8](repeating: 1, count: sizes.count)
    let whole = draws.withUnsafeBufferPointer(summarise)

    var random = SeededRandom(seed: Self.seed)
    var resamples: [Summary] = []
    for _ in 0..<resampleCount {
      draws.withUnsafeMutableBufferPointer { Self.draw(into: $0, using: &random) }
      resamples.append(draws.withUnsafeBufferPointer(summarise))
    }
    return Resampled(whole: whole, resamples: resamples, count: groups.count)
  }

  private static func draw(into draws: UnsafeMutableBufferPointer<UInt8>, using random: inout SeededRandom) {
    // A local copy stays in a register.
    var generator = random
    draws.update(repeating: 0)
    for _ in draws.indices { draws[generator.index(below: draws.count)] &+= 1 }
    random = generator
  }
}
