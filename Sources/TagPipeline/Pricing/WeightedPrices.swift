/// The prices kept, in rising order, each with its weight.
struct WeightedPrices {
  var items: [(price: Double, weight: Double)]

  /// The lowest price at which the running weight reaches `percent` of the total.
  func percentile(_ percent: Double) -> Double {
    let goal = items.reduce(0) { $0 + $1.weight } * percent / 100 * (1 - .slack)
    var running = 0.0
    let reached = items.first {
      running += $0.weight
      return running >= goal
    }
    return (reached ?? items[items.count - 1]).price
  }

  /// The weighted mean without `share` of the items at each end, equal prices in rising order of weight.
  func mean(trimming share: Double) -> Double {
    let cut = min(Int(share * Double(items.count) + .slack), (items.count - 1) / 2)
    var ordered = items
    // The order of equal prices only matters where a cut falls among them.
    for price in [items[cut].price, items[items.count - 1 - cut].price] {
      let start = items.firstIndex { $0.price == price } ?? 0
      let equals = items[start...].prefix { $0.price == price }.indices
      ordered[equals].sort { $0.weight < $1.weight }
    }
    let middle = ordered.dropFirst(cut).dropLast(cut)
    return middle.reduce(0) { $0 + $1.price * $1.weight } / middle.reduce(0) { $0 + $1.weight }
  }

  /// The unweighted sample standard deviation over the mean.
  var variation: Double {
    guard items.count > 1 else { return 0 }
    let mean = items.reduce(0) { $0 + $1.price } / Double(items.count)
    let squares = items.reduce(0) { $0 + ($1.price - mean) * ($1.price - mean) }
    return (squares / Double(items.count - 1)).squareRoot() / mean
  }
}
