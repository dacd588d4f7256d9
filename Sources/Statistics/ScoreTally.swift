/// How often each whole score from 0 to 100 was correct, which is all that calibration measures need.
package struct ScoreTally: Sendable {
  /// One tenth of the scale in a reliability diagram.
  package struct Bin: Hashable, Sendable {
    package var scores: ClosedRange<Int>
    package var correct: Share
    /// The mean probability claimed; `nil` for an empty bin.
    package var meanProbability: Double?

    package var gap: Double? {
      guard let claimed = meanProbability, let actual = correct.value else { return nil }
      return abs(claimed - actual)
    }
  }

  package static let scale = 0...100
  private static let binCount = 10
  private static let binWidth = scale.upperBound / binCount

  private var shares = [Share](repeating: Share(), count: scale.count)

  package init() {}

  package init(_ outcomes: some Sequence<(score: Int, isCorrect: Bool)>) {
    for outcome in outcomes { add(score: outcome.score, isCorrect: outcome.isCorrect) }
  }

  package mutating func add(score: Int, isCorrect: Bool, times: Int = 1) {
    shares[Self.clamped(score)] += Share(hits: isCorrect ? times : 0, of: times)
  }

  static func clamped(_ score: Int) -> Int { min(max(score, scale.lowerBound), scale.upperBound) }

  package subscript(score: Int) -> Share { shares[score] }

  package subscript(scores: ClosedRange<Int>) -> Share { shares[scores].reduce(into: Share(), +=) }

  package var count: Int { self[Self.scale].count }

  /// The ten bins 0–9, …, 80–89, 90–100.
  package var bins: [Bin] {
    (0..<Self.binCount).map { number in
      let first = number * Self.binWidth
      let last = number == Self.binCount - 1 ? Self.scale.upperBound : first + Self.binWidth - 1
      return bin(of: first...last)
    }
  }

  private func bin(of scores: ClosedRange<Int>) -> Bin {
    let correct = self[scores]
    let total = scores.reduce(0) { total, score in total + score * shares[score].count }
    let mean = correct.count > 0 ? Double(total) / Double(Self.scale.upperBound * correct.count) : nil
    return Bin(scores: scores, correct: correct, meanProbability: mean)
  }

  /// The count-weighted mean gap between probability and share correct.
  package var expectedCalibrationError: Double? {
    perSample(bins.reduce(0) { $0 + Double($1.correct.count) * ($1.gap ?? 0) })
  }

  package var maximumCalibrationError: Double? { bins.compactMap(\.gap).max() }

  /// The mean squared difference between probability and outcome.
  package var brierScore: Double? { brierScore { Double($0) / Double(Self.scale.upperBound) } }

  /// The chance that a correct sample outscores a wrong one, ties counting half; `nil` without both kinds.
  package var areaUnderCurve: Double? {
    var below = Share()
    var doubledWins = 0
    for share in shares {
      doubledWins += share.hits * (2 * below.misses + share.misses)
      below += share
    }
    return Share(hits: doubledWins, of: 2 * below.hits * below.misses).value
  }

  /// The Brier score when each score stands for `probability(score)`.
  package func brierScore(mappedBy probability: (Int) -> Double) -> Double? {
    let total = Self.scale.reduce(0.0) { total, score in
      let claimed = probability(score)
      let onHits = Double(shares[score].hits) * (1 - claimed) * (1 - claimed)
      return total + onHits + Double(shares[score].misses) * claimed * claimed
    }
    return perSample(total)
  }

  /// The expected calibration error when each score stands for `probability(score)`, binned by that probability.
  package func expectedCalibrationError(mappedBy probability: (Int) -> Double) -> Double? {
    var excess = [Double](repeating: 0, count: Self.binCount)
    for score in Self.scale {
      let claimed = probability(score)
      // The allowance keeps 0.3, 0.6 and 0.7 in their own bins.
      let bin = min(Self.binCount - 1, Int(claimed * Double(Self.binCount) + Rounding.allowance))
      excess[bin] += claimed * Double(shares[score].count) - Double(shares[score].hits)
    }
    return perSample(excess.reduce(0) { $0 + abs($1) })
  }

  private func perSample(_ total: Double) -> Double? { count > 0 ? total / Double(count) : nil }
}
