import TagPipeline

// Synthesized coding picks these overloads. The standard library's are slow for a dictionary whose keys are not
// strings, and for a property that is `nil`.

extension KeyedDecodingContainer {
  func decode<Value: Decodable>(_: [TagField: Value].Type, forKey key: Key) throws -> [TagField: Value] {
    try decode(FieldValues<Value>.self, forKey: key).values
  }
}

extension KeyedEncodingContainer {
  mutating func encodeIfPresent(_ value: (some Encodable)?, forKey key: Key) throws {
    if let value { try encode(value, forKey: key) }
  }

  mutating func encode(_ values: [TagField: some Encodable], forKey key: Key) throws {
    var members = nestedContainer(keyedBy: FieldKey.self, forKey: key)
    for key in FieldKey.all { try members.encodeIfPresent(values[key.field], forKey: key) }
  }
}

private struct FieldValues<Value: Decodable>: Decodable {
  var values = [TagField: Value](minimumCapacity: FieldKey.all.count)

  init(from decoder: any Decoder) throws {
    let members = try decoder.container(keyedBy: FieldKey.self)
    for key in FieldKey.all {
      if let value = try members.decodeIfPresent(Value.self, forKey: key) { values[key.field] = value }
    }
  }
}

private struct FieldKey: CodingKey {
  static let all = TagField.allCases.map { FieldKey($0) }

  let field: TagField

  init(_ field: TagField) { self.field = field }

  init?(stringValue: String) {
    guard let field = TagField(rawValue: stringValue) else { return nil }
    self.init(field)
  }

  init?(intValue _: Int) { nil }

  var stringValue: String { field.rawValue }
  var intValue: Int? { nil }
}
