/// Gives each distinct value a number, from 0 on.
struct Numbering<Value: Hashable & Sendable>: Sendable {
  private(set) var values: [Value] = []
  private var numbers: [Value: Int32] = [:]

  subscript(value: Value) -> Int32? { numbers[value] }

  /// The value's number, which is the next free one if the value is new.
  mutating func add(_ value: Value) -> Int32 {
    if let number = numbers[value] { return number }
    let number = Int32(values.count)
    numbers[value] = number
    values.append(value)
    return number
  }
}
