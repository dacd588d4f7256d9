extension Collection where Element: BinaryFloatingPoint {
  /// The mean, or 0 of nothing.
  var mean: Element { reduce(0, +) / Element(Swift.max(count, 1)) }

  /// The element at the given share of the way from the least to the greatest, or 0 of nothing.
  func quantile(_ share: Double) -> Element {
    guard !isEmpty else { return 0 }
    let rank = Int(Double(count - 1) * share + 0.5)
    return withUnsafeTemporaryAllocation(of: Element.self, capacity: count) { space in
      let end = space.initialize(fromContentsOf: self)
      return Self.select(rank, among: UnsafeMutableBufferPointer(rebasing: space[..<end]))
    }
  }

  /// Quickselect: finds the value that sorting would put at `rank`, in linear time.
  private static func select(_ rank: Int, among values: UnsafeMutableBufferPointer<Element>) -> Element {
    var range = values.indices
    while true {
      let pivot = values[range.lowerBound + range.count / 2]
      let equalStart = moveToFront(of: range, in: values) { $0 < pivot }
      if rank < equalStart {
        range = range.lowerBound..<equalStart
        continue
      }
      let equalEnd = moveToFront(of: equalStart..<range.upperBound, in: values) { !($0 > pivot) }
      if rank < equalEnd { return pivot }
      range = equalEnd..<range.upperBound
    }
  }

  /// Partitions a range without a branch on the values, and returns where those that do not belong start.
  private static func moveToFront(
    of range: Range<Int>, in values: UnsafeMutableBufferPointer<Element>, where belongs: (Element) -> Bool
  ) -> Int {
    var end = range.lowerBound
    for index in range {
      let value = values[index]
      values[index] = values[end]
      values[end] = value
      end &+= belongs(value) ? 1 : 0
    }
    return end
  }
}
