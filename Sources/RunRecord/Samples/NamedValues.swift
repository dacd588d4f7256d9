/// A few values by their names, such as a sample's slices or signals, in a third of the memory of a dictionary.
///
/// What is done for every record is inlinable, since other modules would otherwise call unspecialised code.
@usableFromInline package struct NamedValues<Value> {
  /// In the order in which they are written. Records share this array.
  @usableFromInline package internal(set) var keys: [String]
  @usableFromInline package internal(set) var values: [Value]

  @inlinable package init() { self.init(sortedNames: [], values: []) }

  @inlinable package init(_ dictionary: [String: Value]) {
    let members = dictionary.sorted { $0.key.isWritten(before: $1.key) }
    self.init(sortedNames: members.map { $0.key }, values: members.map { $0.value })
  }

  @inlinable init(sortedNames: [String], values: [Value]) {
    keys = sortedNames
    self.values = values
  }

  @inlinable package subscript(name: String) -> Value? {
    get { keys.firstIndex(of: name).map { values[$0] } }
    set {
      switch (keys.firstIndex(of: name), newValue) {
      case (let place?, let value?):
        values[place] = value
      case (let place?, nil):
        keys.remove(at: place)
        values.remove(at: place)
      case (nil, let value?):
        let place = keys.firstIndex { name.isWritten(before: $0) } ?? keys.count
        keys.insert(name, at: place)
        values.insert(value, at: place)
      case (nil, nil):
        break
      }
    }
  }

  /// Adds the other's values; where both have one, `choose` is given this one first.
  package mutating func merge(_ other: NamedValues, uniquingKeysWith choose: (Value, Value) -> Value) {
    self = NamedValues(dictionary.merging(other.dictionary, uniquingKeysWith: choose))
  }

  private var dictionary: [String: Value] { Dictionary(zip(keys, values)) { first, _ in first } }
}

extension NamedValues: RandomAccessCollection {
  @inlinable package var startIndex: Int { 0 }
  @inlinable package var endIndex: Int { keys.count }

  @inlinable package subscript(place: Int) -> (key: String, value: Value) { (keys[place], values[place]) }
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
    first.keys == second.keys && first.values == second.values
  }
}

extension NamedValues: Hashable where Value: Hashable {}
extension NamedValues: Sendable where Value: Sendable {}

extension String {
  /// Whether stored JSON has a member of this name before one of the other.
  @usableFromInline func isWritten(before other: String) -> Bool {
    utf8.lexicographicallyPrecedes(other.utf8)
  }
}
