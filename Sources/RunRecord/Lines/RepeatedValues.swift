import Basics

/// What the lines of one file have in common, so that each such value is read and held in memory only once.
final class RepeatedValues {
  private static let mostNameLists = 32

  let texts = Table<String>()
  let labels = Table<FieldLabel>()
  let answers = Table<FieldAnswer>()
  let numbers = Table<NamedValues<Double>>()
  let omissions = Table<OmittedAnswers>()
  private var nameLists: [[String]] = []

  /// An earlier list of the same names if there is one, so that `NamedValues` can share its storage.
  func shared(names: [String]) -> [String] {
    if let known = nameLists.first(where: { $0 == names }) { return known }
    if nameLists.count < Self.mostNameLists { nameLists.append(names) }
    return names
  }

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
