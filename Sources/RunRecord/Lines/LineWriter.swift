import Foundation

/// Writes the same bytes as `StoredJSON.line`, provided that members come in the order of their names.
struct LineWriter {
  private static let usualLength = 2048

  private var bytes: [UInt8] = []

  /// What `write` writes, with a line feed.
  static func line(_ write: (inout LineWriter) throws -> Void) rethrows -> Data {
    var line = LineWriter()
    line.bytes.reserveCapacity(usualLength)
    try write(&line)
    line.append("\n")
    return Data(line.bytes)
  }

  /// Writes a member, unless its value is `nil`.
  mutating func write(_ name: StaticString, _ value: (some LineValue)?) throws {
    guard let value else { return }
    separate()
    append("\"")
    name.withUTF8Buffer { bytes.append(contentsOf: $0) }
    append("\"")
    append(":")
    try value.write(to: &self)
  }

  /// Likewise for a name that may need escapes.
  mutating func write(named name: String, _ value: (some LineValue)?) throws {
    guard let value else { return }
    separate()
    try append(text: name)
    append(":")
    try value.write(to: &self)
  }

  /// Writes an `@OrEmpty` member.
  mutating func write(_ name: StaticString, unlessEmpty values: some LineValue & Collection) throws {
    if !values.isEmpty { try write(name, values) }
  }

  /// Writes the comma that precedes every member or element but the first.
  mutating func separate() {
    if bytes.last != UInt8(ascii: "{"), bytes.last != UInt8(ascii: "[") { append(",") }
  }

  mutating func append(_ mark: Unicode.Scalar) { bytes.append(UInt8(ascii: mark)) }

  mutating func append(json: String) {
    var json = json
    json.withUTF8 { bytes.append(contentsOf: $0) }
  }

  mutating func append(text: String) throws {
    var text = text
    let needsEscapes = text.withUTF8 { $0.contains(where: \.needsEscape) }
    guard !needsEscapes else { return try append(encoding: text) }
    append("\"")
    append(json: text)
    append("\"")
  }

  mutating func append(number: Double) throws {
    // Foundation words the refusal.
    guard number.isFinite else { return try append(encoding: number) }
    append(json: number.description)
    let emptyFraction = ".0".utf8
    if bytes.suffix(emptyFraction.count).elementsEqual(emptyFraction) {
      bytes.removeLast(emptyFraction.count)
    }
  }

  /// Leaves one value to Foundation.
  mutating func append(encoding value: some Encodable) throws {
    bytes.append(contentsOf: try StoredJSON.line(value).dropLast())
  }
}

extension UInt8 {
  fileprivate var needsEscape: Bool {
    self < UInt8(ascii: " ") || self == UInt8(ascii: "\"") || self == UInt8(ascii: "\\")
  }
}
