import TagPipeline

// The standard library takes about three times as long for a dictionary whose keys are not strings.

extension KeyedDecodingContainer {
  func decode<Value: Decodable>(_: [TagField: Value].Type, forKey key: Key) throws -> [TagField: Value] {
    let members = try nestedContainer(keyedBy: FieldKey.self, forKey: key)
    var values = [TagField: Value](minimumCapacity: FieldKey.all.count)
    for key in FieldKey.all where members.contains(key) {
      values[key.field] = try members.decode(Value.self, forKey: key)
    }
    return values
  }
}

extension KeyedEncodingContainer {
  mutating func encode<Value: Encodable>(_ values: [TagField: Value], forKey key: Key) throws {
    var members = nestedContainer(keyedBy: FieldKey.self, forKey: key)
    for (field, value) in values { try members.encode(value, forKey: FieldKey(field)) }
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
