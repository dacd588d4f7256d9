/// The rising curve from score to share correct that lies closest to the data.
package struct IsotonicFit: Sendable {
  private typealias Point = (score: Int, probability: Double)

  /// One point for each score that was seen, in order.
  private let points: [Point]

  /// Pools adjacent violators; `nil` for an empty tally.
  package init?(_ tally: ScoreTally) {
    var pools: [(scores: [Int], share: Share)] = []
    for score in ScoreTally.scale where tally[score].count > 0 {
      var pool = (scores: [score], share: tally[score])
      while let last = pools.last, last.share.hits * pool.share.count >= pool.share.hits * last.share.count {
        pool.scores = last.scores + pool.scores
        pool.share += last.share
        pools.removeLast()
      }
      pools.append(pool)
    }
    guard !pools.isEmpty else { return nil }
    points = pools.flatMap { pool in pool.scores.map { ($0, pool.share.value ?? 0) } }
  }

  /// From the lowest score seen to the highest.
  package var scores: ClosedRange<Int> { points[0].score...points[points.count - 1].score }

  /// The fit at `score`: linear between the scores seen, and level beyond them.
  package func probability(at score: Int) -> Double {
    let next = points.firstIndex { $0.score >= score } ?? points.count - 1
    let right = points[next]
    guard next > 0, right.score > score else { return right.probability }
    let left = points[next - 1]
    let progress = Double(score - left.score) / Double(right.score - left.score)
    return left.probability + progress * (right.probability - left.probability)
  }

  /// The lowest score seen whose fit reaches `target`.
  package func lowestScore(reaching target: Double) -> Int? {
    points.first { $0.probability >= target - 1e-12 }?.score
  }
}
