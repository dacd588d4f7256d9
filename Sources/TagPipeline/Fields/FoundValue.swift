/// A field's value, with the indices of the transcript's lines that show it.
struct FoundValue<Value> {
  var value: Value
  /// In rising order.
  var lines: [Int]

  init(_ value: Value, lines: some Sequence<Int>) {
    self.value = value
    self.lines = Array(lines).sortedWithoutRepeats()
  }
}

extension [Int] {
  func sortedWithoutRepeats() -> [Int] {
    guard indices.dropFirst().contains(where: { self[$0 - 1] >= self[$0] }) else { return self }
    var distinct: [Int] = []
    distinct.reserveCapacity(count)
    for value in sorted() where value != distinct.last { distinct.append(value) }
    return distinct
  }
}
