import CSimdJSON
import Foundation

/// One value of a parsed line, as `Codable` sees it. A `Mismatch` gathers its path as it is thrown.
struct ValueDecoder: Decoder, SingleValueDecodingContainer {
  let value: json_value

  var codingPath: [any CodingKey] { [] }
  var userInfo: [CodingUserInfoKey: Any] { [:] }

  func container<Key>(keyedBy _: Key.Type) throws -> KeyedDecodingContainer<Key> {
    KeyedDecodingContainer(ObjectContainer(object: try value(of: .object)))
  }

  func unkeyedContainer() throws -> any UnkeyedDecodingContainer {
    ArrayContainer(elements: try value(of: .array).children)
  }

  func singleValueContainer() -> any SingleValueDecodingContainer { self }

  func decodeNil() -> Bool { value.kind == .null }
  func decode(_: Bool.Type) throws -> Bool { try value(of: .bool).number == 1 }
  func decode(_: String.Type) throws -> String { String(try value(of: .string).string) }
  func decode(_: Double.Type) throws -> Double { try value(of: .number).number }
  func decode(_: Float.Type) throws -> Float { Float(try decode(Double.self)) }

  func decode<Whole: FixedWidthInteger & Decodable>(_: Whole.Type) throws -> Whole {
    guard let whole = Whole(exactly: try decode(Double.self)) else { throw LineDecoder.Mismatch() }
    return whole
  }

  /// The commonest types are read directly, which halves the time. `Data` is Base64, as `JSONEncoder` writes it.
  func decode<Value: Decodable>(_ type: Value.Type) throws -> Value {
    func cast(_ known: some Any) -> Value { unsafeBitCast(known, to: type) }
    if type == String.self { return cast(try decode(String.self)) }
    if type == Double.self { return cast(try decode(Double.self)) }
    if type == Int.self { return cast(try decode(Int.self)) }
    if type == Bool.self { return cast(try decode(Bool.self)) }
    if type == [String].self { return cast(try children(of: .array).map { try $0.decode(String.self) }) }
    if type == [String: String].self { return cast(try members { try $0.decode(String.self) }) }
    if type == [String: Double].self { return cast(try members { try $0.decode(Double.self) }) }
    if type == Data.self {
      guard let data = Data(base64Encoded: try decode(String.self)) else { throw LineDecoder.Mismatch() }
      return cast(data)
    }
    return try Value(from: self)
  }

  private func members<Value>(_ decode: (ValueDecoder) throws -> Value) throws -> [String: Value] {
    var members = [String: Value](minimumCapacity: value.count)
    for member in try children(of: .object) { members[String(member.value.name)] = try decode(member) }
    return members
  }

  private func children(of kind: json_kind) throws -> [ValueDecoder] {
    try value(of: kind).children.map(ValueDecoder.init)
  }

  private func value(of kind: json_kind) throws -> json_value {
    guard value.kind == kind else { throw LineDecoder.Mismatch() }
    return value
  }
}

private struct ObjectContainer<Key: CodingKey>: KeyedDecodingContainerProtocol {
  let object: json_value

  var codingPath: [any CodingKey] { [] }
  var allKeys: [Key] { object.children.compactMap { Key(stringValue: String($0.name)) } }

  func contains(_ key: Key) -> Bool { object.member(named: key.stringValue) != nil }
  func decodeNil(forKey key: Key) throws -> Bool { try member(key).decodeNil() }

  func decode<Value: Decodable>(_ type: Value.Type, forKey key: Key) throws -> Value {
    try decode(type, from: member(key), at: key)
  }

  // The default looks an optional member up three times.
  func decodeIfPresent(_: String.Type, forKey key: Key) throws -> String? { try optional(at: key) }
  func decodeIfPresent(_: Double.Type, forKey key: Key) throws -> Double? { try optional(at: key) }
  func decodeIfPresent(_: Int.Type, forKey key: Key) throws -> Int? { try optional(at: key) }
  func decodeIfPresent(_: Bool.Type, forKey key: Key) throws -> Bool? { try optional(at: key) }
  func decodeIfPresent<Value: Decodable>(_: Value.Type, forKey key: Key) throws -> Value? {
    try optional(at: key)
  }

  func nestedContainer<Nested>(keyedBy type: Nested.Type, forKey key: Key) throws -> KeyedDecodingContainer<
    Nested
  > {
    try member(key).container(keyedBy: type)
  }

  func nestedUnkeyedContainer(forKey key: Key) throws -> any UnkeyedDecodingContainer {
    try member(key).unkeyedContainer()
  }

  func superDecoder() -> any Decoder { ValueDecoder(value: object) }
  func superDecoder(forKey key: Key) throws -> any Decoder { try member(key) }

  private func optional<Value: Decodable>(at key: Key) throws -> Value? {
    guard let member = object.member(named: key.stringValue), member.kind != .null else { return nil }
    return try decode(Value.self, from: ValueDecoder(value: member), at: key)
  }

  private func decode<Value: Decodable>(_ type: Value.Type, from member: ValueDecoder, at key: Key) throws
    -> Value
  {
    do {
      return try member.decode(type)
    } catch {
      throw LineDecoder.Mismatch(path: [key.stringValue] + ((error as? LineDecoder.Mismatch)?.path ?? []))
    }
  }

  private func member(_ key: Key) throws -> ValueDecoder {
    guard let member = object.member(named: key.stringValue) else {
      throw LineDecoder.Mismatch(path: [key.stringValue])
    }
    return ValueDecoder(value: member)
  }
}

private struct ArrayContainer: UnkeyedDecodingContainer {
  let elements: [json_value]
  private(set) var currentIndex = 0

  var codingPath: [any CodingKey] { [] }
  var count: Int? { elements.count }
  var isAtEnd: Bool { currentIndex == elements.count }

  mutating func decodeNil() -> Bool {
    guard !isAtEnd, elements[currentIndex].kind == .null else { return false }
    currentIndex += 1
    return true
  }

  mutating func decode<Value: Decodable>(_ type: Value.Type) throws -> Value { try next().decode(type) }

  mutating func nestedContainer<Nested>(keyedBy type: Nested.Type) throws -> KeyedDecodingContainer<Nested> {
    try next().container(keyedBy: type)
  }

  mutating func nestedUnkeyedContainer() throws -> any UnkeyedDecodingContainer {
    try next().unkeyedContainer()
  }
  mutating func superDecoder() throws -> any Decoder { try next() }

  private mutating func next() throws -> ValueDecoder {
    guard !isAtEnd else { throw LineDecoder.Mismatch() }
    currentIndex += 1
    return ValueDecoder(value: elements[currentIndex - 1])
  }
}
