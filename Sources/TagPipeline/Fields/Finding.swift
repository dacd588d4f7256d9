/// A field's value, with the positions of the transcript's lines that show it.
struct Finding<Value> {
  var value: Value
  var lines: [Int]

  init(_ value: Value, lines: some Sequence<Int>) {
    self.value = value
    self.lines = Set(lines).sorted()
  }
}
