/// One value of a line that is being written, as `Codable` sees it.
struct ValueEncoder: Encoder, SingleValueEncodingContainer {
  let line: LineEncoder
  /// How many objects and arrays the value lies in.
  let depth: Int

  var codingPath: [any CodingKey] { [] }
  var userInfo: [CodingUserInfoKey: Any] { [:] }

  func container<Key>(keyedBy _: Key.Type) -> KeyedEncodingContainer<Key> {
    line.open("{", "}", at: depth)
    return KeyedEncodingContainer(ObjectContainer(parent: self))
  }

  func unkeyedContainer() -> any UnkeyedEncodingContainer {
    line.open("[", "]", at: depth)
    return ArrayContainer(parent: self)
  }

  func singleValueContainer() -> any SingleValueEncodingContainer { self }

  func encodeNil() { line.write(literal: "null") }
  func encode(_ value: Bool) { line.write(literal: value.description) }
  func encode(_ value: String) { line.write(string: value) }
  func encode(_ value: Double) throws { try line.write(number: value) }
  func encode(_ value: Float) throws { try line.write(number: Double(value)) }
  func encode(_ value: some FixedWidthInteger & Encodable) { line.write(literal: value.description) }
  func encode(_ value: some Encodable) throws { try line.write(value) }

  fileprivate func child(named name: String? = nil) -> ValueEncoder {
    line.beginChild(of: depth, named: name)
    return ValueEncoder(line: line, depth: depth + 1)
  }
}

private struct ObjectContainer<Key: CodingKey>: KeyedEncodingContainerProtocol {
  let parent: ValueEncoder

  var codingPath: [any CodingKey] { [] }

  func encodeNil(forKey key: Key) { member(key).encodeNil() }
  func encode(_ value: Bool, forKey key: Key) { member(key).encode(value) }
  func encode(_ value: String, forKey key: Key) { member(key).encode(value) }
  func encode(_ value: Double, forKey key: Key) throws { try member(key).encode(value) }
  func encode(_ value: Int, forKey key: Key) { member(key).encode(value) }
  func encode(_ value: some Encodable, forKey key: Key) throws { try member(key).encode(value) }

  func nestedContainer<Nested>(keyedBy type: Nested.Type, forKey key: Key) -> KeyedEncodingContainer<Nested> {
    member(key).container(keyedBy: type)
  }

  func nestedUnkeyedContainer(forKey key: Key) -> any UnkeyedEncodingContainer {
    member(key).unkeyedContainer()
  }
  func superEncoder() -> any Encoder { parent }
  func superEncoder(forKey key: Key) -> any Encoder { member(key) }

  private func member(_ key: Key) -> ValueEncoder { parent.child(named: key.stringValue) }
}

private struct ArrayContainer: UnkeyedEncodingContainer {
  let parent: ValueEncoder
  private(set) var count = 0

  var codingPath: [any CodingKey] { [] }

  mutating func encodeNil() { next().encodeNil() }
  mutating func encode(_ value: some Encodable) throws { try next().encode(value) }

  mutating func nestedContainer<Nested>(keyedBy type: Nested.Type) -> KeyedEncodingContainer<Nested> {
    next().container(keyedBy: type)
  }

  mutating func nestedUnkeyedContainer() -> any UnkeyedEncodingContainer { next().unkeyedContainer() }
  mutating func superEncoder() -> any Encoder { next() }

  private mutating func next() -> ValueEncoder {
    count += 1
    return parent.child()
  }
}
