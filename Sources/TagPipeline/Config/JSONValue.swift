import Foundation

/// Any JSON, for laying a partial config over the defaults.
package enum JSONValue: Codable, Hashable, Sendable {
  case null
  case boolean(Bool)
  case number(Double)
  case string(String)
  case array([JSONValue])
  case object([String: JSONValue])

  package init(encoding value: some Encodable) throws {
    self = try JSONDecoder().decode(JSONValue.self, from: JSONEncoder().encode(value))
  }

  package init(from decoder: any Decoder) throws {
    let container = try decoder.singleValueContainer()
    if container.decodeNil() {
      self = .null
    } else if let number = try? container.decode(Double.self) {
      self = .number(number)
    } else if let string = try? container.decode(String.self) {
      self = .string(string)
    } else if let boolean = try? container.decode(Bool.self) {
      self = .boolean(boolean)
    } else if let array = try? container.decode([JSONValue].self) {
      self = .array(array)
    } else {
      self = .object(try container.decode([String: JSONValue].self))
    }
  }

  package func encode(to encoder: any Encoder) throws {
    var container = encoder.singleValueContainer()
    switch self {
    case .null: try container.encodeNil()
    case .boolean(let value): try container.encode(value)
    case .number(let value): try container.encode(value)
    case .string(let value): try container.encode(value)
    case .array(let values): try container.encode(values)
    case .object(let members): try container.encode(members)
    }
  }

  var numbers: [Double] {
    switch self {
    case .number(let value): [value]
    case .array(let values): values.flatMap(\.numbers)
    case .object(let members): members.values.flatMap(\.numbers)
    case .null, .boolean, .string: []
    }
  }

  /// Objects merge key by key; anything else is replaced whole.
  fileprivate func overlaid(with changes: JSONValue) -> JSONValue {
    guard case .object(let old) = self, case .object(let new) = changes else { return changes }
    return .object(old.merging(new) { $0.overlaid(with: $1) })
  }
}

extension KeyedDecodingContainer {
  /// Changes the members of `settings` that the object at `key` names, and keeps the others.
  package func overlay<Settings: Codable>(_ key: Key, on settings: inout Settings) throws {
    guard let changes = try decodeIfPresent(JSONValue.self, forKey: key) else { return }
    // Decoding under the same key keeps it in the path of any error.
    let merged = [key.stringValue: try JSONValue(encoding: settings).overlaid(with: changes)]
    let decoded = try JSONDecoder().decode([String: Settings].self, from: JSONEncoder().encode(merged))
    settings = decoded[key.stringValue] ?? settings
  }
}
