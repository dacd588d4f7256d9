import Basics

/// What the lines of one file have in common, so that each such value is read and held in memory only once.
final class RepeatedValues {
  let texts = Table<String>()
  let labels = Table<FieldLabel>()
  let answers = Table<FieldAnswer>()
  let slices = Table<NamedValues<String>>()
  let numbers = Table<NamedValues<Double>>()
  let omissions = Table<OmittedAnswers>()

  /// Values by the JSON that they were read from.
  final class Table<Value> {
    /// Bounds what values that never come again can cost.
    private static var capacity: Int { 12_000 }

    private var values: [Digest.Key: Value] = [:]

    func value(of json: UnsafeRawBufferPointer, read: () throws -> Value) rethrows -> Value {
      let key = Digest.Key(of: json)
      if let known = values[key] { return known }
      let value = try read()
      if values.count < Self.capacity { values[key] = value }
      return value
    }
  }
}
