/// The rising curve from score to share correct that lies closest to the data.
package struct IsotonicFit: Sendable {
  /// Neighbouring scores that the fit cannot tell apart. Both of its ends were seen.
  package struct Step: Sendable {
    package var scores: ClosedRange<Int>
    package var correct: Share

    var probability: Double { correct.value ?? 0 }
  }

  /// In rising order, and never empty.
  package let steps: [Step]

  /// Pools adjacent violators; `nil` for an empty tally.
  package init?(_ tally: ScoreTally) {
    var steps: [Step] = []
    for score in ScoreTally.scale where tally[score].count > 0 {
      var step = Step(scores: score...score, correct: tally[score])
      while let last = steps.last, last.probability >= step.probability {
        step.scores = last.scores.lowerBound...score
        step.correct += last.correct
        steps.removeLast()
      }
      steps.append(step)
    }
    guard !steps.isEmpty else { return nil }
    self.steps = steps
  }

  /// The fit at `score`: linear between the steps, and level beyond them.
  package func probability(at score: Int) -> Double {
    let next = steps.firstIndex { $0.scores.upperBound >= score } ?? steps.count - 1
    let right = steps[next]
    guard next > 0, right.scores.lowerBound > score else { return right.probability }
    let left = steps[next - 1]
    let gap = Double(right.scores.lowerBound - left.scores.upperBound)
    let progress = Double(score - left.scores.upperBound) / gap
    return left.probability + progress * (right.probability - left.probability)
  }

  /// The lowest score seen whose fit reaches `target`.
  package func lowestScore(reaching target: Double) -> Int? {
    steps.first { $0.probability >= target - Rounding.shareAllowance }?.scores.lowerBound
  }
}
