/// A few values by their names, such as a sample's slices or signals, in half the memory of a dictionary.
///
/// What is done for every record is inlinable, since other modules would otherwise call unspecialised code.
@usableFromInline package struct NamedValues<Value> {
  /// In the order in which they are written.
  @usableFromInline var members: [(key: String, value: Value)]

  @inlinable package init() { members = [] }

  @inlinable package init(_ dictionary: [String: Value]) {
    members = dictionary.sorted { $0.key.isWritten(before: $1.key) }
  }

  @inlinable package var keys: [String] { members.map { $0.key } }
  @inlinable package var values: [Value] { members.map { $0.value } }

  @inlinable package subscript(name: String) -> Value? {
    get { members.first { $0.key == name }?.value }
    set {
      members.removeAll { $0.key == name }
      guard let newValue else { return }
      let place = members.firstIndex { name.isWritten(before: $0.key) } ?? members.count
      members.insert((name, newValue), at: place)
    }
  }

  /// Adds the other's values; where both have one, `choose` is given this one first.
  package mutating func merge(_ other: NamedValues, uniquingKeysWith choose: (Value, Value) -> Value) {
    self = NamedValues(dictionary.merging(other.dictionary, uniquingKeysWith: choose))
  }

  private var dictionary: [String: Value] { Dictionary(members) { first, _ in first } }
}

extension NamedValues: RandomAccessCollection {
  @inlinable package var startIndex: Int { 0 }
  @inlinable package var endIndex: Int { members.count }

  @inlinable package subscript(place: Int) -> (key: String, value: Value) { members[place] }
}

extension NamedValues: ExpressibleByDictionaryLiteral {
  @usableFromInline package init(dictionaryLiteral members: (String, Value)...) {
    self.init()
    for (name, value) in members { self[name] = value }
  }
}

extension NamedValues: Codable where Value: Codable {
  @usableFromInline package init(from decoder: any Decoder) throws {
    self.init(try [String: Value](from: decoder))
  }

  @usableFromInline package func encode(to encoder: any Encoder) throws { try dictionary.encode(to: encoder) }
}

extension NamedValues: Equatable where Value: Equatable {
  @inlinable package static func == (first: NamedValues, second: NamedValues) -> Bool {
    first.members.elementsEqual(second.members) { $0.key == $1.key && $0.value == $1.value }
  }
}

extension NamedValues: Hashable where Value: Hashable {
  @usableFromInline package func hash(into hasher: inout Hasher) { hasher.combine(values) }
}

extension NamedValues: Sendable where Value: Sendable {}

extension String {
  /// Whether stored JSON has a member of this name before one of the other.
  @usableFromInline func isWritten(before other: String) -> Bool {
    utf8.lexicographicallyPrecedes(other.utf8)
  }
}
