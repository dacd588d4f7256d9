import TagPipeline

/// A label or an answer for some of the tag's fields, held without the memory and the hashing of a dictionary.
///
/// What is done for every record is inlinable, since other modules would otherwise call unspecialised code.
@usableFromInline package struct ByField<Value> {
  /// In the order of `TagField.allCases`.
  @usableFromInline var slots: [Value?]

  @inlinable package init() { slots = Array(repeating: nil, count: TagField.allCases.count) }

  @inlinable package subscript(field: TagField) -> Value? {
    get { slots[field.index] }
    set { slots[field.index] = newValue }
  }

  @inlinable package var isEmpty: Bool { slots.allSatisfy { $0 == nil } }

  /// The fields that have a value.
  @inlinable package var keys: [TagField] { TagField.allCases.filter { self[$0] != nil } }

  package func mapValues<Other>(_ transform: (Value) -> Other) -> ByField<Other> {
    var mapped = ByField<Other>()
    mapped.slots = slots.map { $0.map(transform) }
    return mapped
  }

  /// Adds the other's values; where both have one, `choose` is given this one first.
  package mutating func merge(_ other: ByField, uniquingKeysWith choose: (Value, Value) -> Value) {
    for (field, value) in other {
      self[field] = self[field].map { choose($0, value) } ?? value
    }
  }
}

extension ByField: Sequence {
  @inlinable package func makeIterator() -> IndexingIterator<[(key: TagField, value: Value)]> {
    TagField.allCases.compactMap { field in self[field].map { (field, $0) } }.makeIterator()
  }
}

extension ByField: ExpressibleByDictionaryLiteral {
  @usableFromInline package init(dictionaryLiteral members: (TagField, Value)...) {
    self.init()
    for (field, value) in members { self[field] = value }
  }
}

extension ByField: Codable where Value: Codable {
  @usableFromInline package init(from decoder: any Decoder) throws {
    self.init()
    for (field, value) in try [TagField: Value](from: decoder) { self[field] = value }
  }

  @usableFromInline package func encode(to encoder: any Encoder) throws {
    try Dictionary(uniqueKeysWithValues: Array(self)).encode(to: encoder)
  }
}

extension ByField: Equatable where Value: Equatable {
  @inlinable package static func == (first: ByField, second: ByField) -> Bool { first.slots == second.slots }
}

extension ByField: Hashable where Value: Hashable {}
extension ByField: Sendable where Value: Sendable {}

extension TagField {
  /// Its place in `allCases`, which is the byte that Swift stores a plain case as.
  @inlinable package var index: Int { Int(unsafeBitCast(self, to: UInt8.self)) }
}
