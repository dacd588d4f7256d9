import TagPipeline

/// A label or an answer for some of the tag's fields, held without the memory and the hashing of a dictionary.
package struct ByField<Value: AnyObject> {
  /// In the order of `TagField.allCases`.
  private var slots = [Value?](repeating: nil, count: TagField.allCases.count)

  package init() {}

  package subscript(field: TagField) -> Value? {
    get { slots[field.index] }
    set { slots[field.index] = newValue }
  }

  package var isEmpty: Bool { slots.allSatisfy { $0 == nil } }

  /// The fields that have a value.
  package var keys: [TagField] { TagField.allCases.filter { self[$0] != nil } }

  package func mapValues<Other>(_ transform: (Value) -> Other) -> [TagField: Other] {
    Dictionary(uniqueKeysWithValues: map { ($0.key, transform($0.value)) })
  }

  /// Adds the other's values; where both have one, `choose` is given this one first.
  package mutating func merge(_ other: ByField, uniquingKeysWith choose: (Value, Value) -> Value) {
    for (field, value) in other {
      self[field] = self[field].map { choose($0, value) } ?? value
    }
  }
}

extension ByField: Sequence {
  package struct Iterator: IteratorProtocol {
    fileprivate let values: ByField
    fileprivate var fields = TagField.allCases.makeIterator()

    package mutating func next() -> (key: TagField, value: Value)? {
      while let field = fields.next() {
        if let value = values[field] { return (field, value) }
      }
      return nil
    }
  }

  package func makeIterator() -> Iterator { Iterator(values: self) }
}

extension ByField: ExpressibleByDictionaryLiteral {
  package init(dictionaryLiteral members: (TagField, Value)...) {
    for (field, value) in members { self[field] = value }
  }
}

extension ByField: Codable where Value: Codable {
  package init(from decoder: any Decoder) throws {
    for (field, value) in try [TagField: Value](from: decoder) { self[field] = value }
  }

  package func encode(to encoder: any Encoder) throws { try mapValues(\.self).encode(to: encoder) }
}

extension ByField: Equatable where Value: Equatable {}
extension ByField: Hashable where Value: Hashable {}
extension ByField: Sendable where Value: Sendable {}

extension TagField {
  /// Its place in `allCases`, which is the byte that Swift stores a plain case as.
  package var index: Int { Int(unsafeBitCast(self, to: UInt8.self)) }
}
