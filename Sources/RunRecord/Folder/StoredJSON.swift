import Foundation

/// The JSON of the files that hold one value, in which equal values give equal bytes.
package enum StoredJSON {
  /// One line, with its line feed.
  package static func line(_ value: some Encodable) throws -> Data { try encode(value, formatting: []) }

  /// An indented document, for people to read too.
  package static func document(_ value: some Encodable) throws -> Data {
    try encode(value, formatting: .prettyPrinted)
  }

  package static func decode<Value: Decodable>(_ type: Value.Type, from data: Data) throws -> Value {
    let decoder = JSONDecoder()
    decoder.dateDecodingStrategy = .iso8601
    return try decoder.decode(type, from: data)
  }

  private static func encode(_ value: some Encodable, formatting: JSONEncoder.OutputFormatting) throws -> Data
  {
    let encoder = JSONEncoder()
    encoder.outputFormatting = formatting.union([.sortedKeys, .withoutEscapingSlashes])
    encoder.dateEncodingStrategy = .iso8601
    var data = try encoder.encode(value)
    data.append(UInt8(ascii: "\n"))
    return data
  }
}

extension DecodingError {
  /// What is wrong and where, as a clause for the file's author.
  var plainDescription: String {
    switch self {
    case .typeMismatch(let type, let context), .valueNotFound(let type, let context):
      return "\(Self.place(context.codingPath)) must be \(Self.name(of: type))"
    case .keyNotFound(let key, let context):
      return "\(Self.place(context.codingPath + [key])) is missing"
    case .dataCorrupted(let context):
      let fault = context.codingPath.isEmpty ? "is not valid JSON" : "has an unknown value"
      return "\(Self.place(context.codingPath)) \(fault)"
    @unknown default:
      return "the JSON cannot be read"
    }
  }

  private static func place(_ path: [any CodingKey]) -> String {
    guard !path.isEmpty else { return "the file" }
    let steps = path.map { $0.intValue.map(String.init) ?? $0.stringValue }
    return "\"\(steps.joined(separator: "."))\""
  }

  private static func name(of type: Any.Type) -> String {
    switch type {
    case is Int.Type: "a whole number"
    case is Double.Type: "a number"
    case is Bool.Type: "true or false"
    case is String.Type: "text in quotes"
    default: "\(type)".hasPrefix("Array") ? "a list in [ ]" : "an object in { }"
    }
  }
}
