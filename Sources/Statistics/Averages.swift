extension [Double] {
  /// The middle value, or the mean of the middle two.
  package var median: Double? { sorted().median(ofTotalWeight: count) { _ in 1 } }

  /// The mean, which is the same to the last digit in any order.
  package var mean: Double? { sorted().mean { _ in 1 } }

  /// The interpolated quantile of these values, which are sorted and not empty.
  package func quantile(_ share: Double) -> Double {
    let rank = share * Double(count - 1)
    let below = self[Int(rank.rounded(.down))]
    let above = self[Int(rank.rounded(.up))]
    return below + (above - below) * (rank - rank.rounded(.down))
  }

  /// The mean of these values, each counted as often as the `weight` of its index.
  func mean(weight: (Int) -> Int) -> Double? {
    var sum = 0.0
    var total = 0
    for index in indices {
      let times = weight(index)
      sum += self[index] * Double(times)
      total += times
    }
    return total > 0 ? sum / Double(total) : nil
  }

  /// The median of these sorted values, each counted as often as the `weight` of its index.
  func median(ofTotalWeight total: Int, weight: (Int) -> Int) -> Double? {
    var running = 0
    var lowerMiddle: Double?
    for index in indices {
      running += weight(index)
      guard 2 * running >= total else { continue }
      let lower = lowerMiddle ?? self[index]
      if 2 * running > total { return (lower + self[index]) / 2 }
      lowerMiddle = lower
    }
    return nil
  }
}
