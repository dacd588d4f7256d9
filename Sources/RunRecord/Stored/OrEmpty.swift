/// A stored list or dictionary that reads as empty where a run lacks it, and is left out when it is empty.
///
/// Synthesized decoding ignores default values, so a property added to a stored type must be either optional or
/// `@OrEmpty`. Any other would make every earlier run unreadable.
@propertyWrapper
package struct OrEmpty<Value: StoredCollection & Sendable>: Codable, Hashable, Sendable {
  package var wrappedValue: Value

  package init(wrappedValue: Value) { self.wrappedValue = wrappedValue }

  package init(from decoder: any Decoder) throws {
    wrappedValue = try decoder.singleValueContainer().decode(Value.self)
  }

  package func encode(to encoder: any Encoder) throws {
    var container = encoder.singleValueContainer()
    try container.encode(wrappedValue)
  }
}

/// What `OrEmpty` can hold.
package protocol StoredCollection: Codable, Hashable {
  init()
  var isEmpty: Bool { get }
}

extension Array: StoredCollection where Element: Codable & Hashable {}
extension Dictionary: StoredCollection where Key == String, Value: Codable & Hashable {}

extension KeyedDecodingContainer {
  package func decode<Value>(_: OrEmpty<Value>.Type, forKey key: Key) throws -> OrEmpty<Value> {
    OrEmpty(wrappedValue: try decodeIfPresent(Value.self, forKey: key) ?? Value())
  }
}

extension KeyedEncodingContainer {
  package mutating func encode<Value>(_ value: OrEmpty<Value>, forKey key: Key) throws {
    if !value.wrappedValue.isEmpty { try encode(value.wrappedValue, forKey: key) }
  }
}
