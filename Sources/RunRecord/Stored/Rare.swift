/// An optional that most records lack, which then takes one word of their memory. It is stored like any optional.
@propertyWrapper
package struct Rare<Value: Codable & Hashable & Sendable>: Codable, Hashable, Sendable {
  private enum Storage: Hashable {
    case absent
    indirect case present(Value)
  }

  private var storage = Storage.absent

  package init() {}

  package var wrappedValue: Value? {
    get {
      guard case .present(let value) = storage else { return nil }
      return value
    }
    set { storage = newValue.map(Storage.present) ?? .absent }
  }

  package init(from decoder: any Decoder) throws { wrappedValue = try Value?(from: decoder) }

  package func encode(to encoder: any Encoder) throws { try wrappedValue.encode(to: encoder) }
}

extension KeyedDecodingContainer {
  package func decode<Value>(_: Rare<Value>.Type, forKey key: Key) throws -> Rare<Value> {
    var rare = Rare<Value>()
    rare.wrappedValue = try decodeIfPresent(Value.self, forKey: key)
    return rare
  }
}

extension KeyedEncodingContainer {
  package mutating func encode<Value>(_ value: Rare<Value>, forKey key: Key) throws {
    try encodeIfPresent(value.wrappedValue, forKey: key)
  }
}
