import Foundation

/// Encodes a `Codable` value as one line of JSON, in which equal values give equal bytes.
///
/// `JSONEncoder` builds a tree first, and would take a quarter of the time of a run on text.
final class LineEncoder {
  private var bytes: [UInt8] = []
  /// What closes each object or array that is open.
  private var closers: [Unicode.Scalar] = []

  /// The line, with its line feed.
  static func line(_ value: some Encodable) throws -> Data {
    let line = LineEncoder()
    try line.write(value)
    line.close(to: 0)
    line.append("\n")
    return Data(line.bytes)
  }

  func write<Value: Encodable>(_ value: Value) throws {
    let encoder = ValueEncoder(line: self, depth: closers.count)
    // A cast costs more than writing a string does, and most values are strings.
    if Value.self == String.self { return write(string: unsafeBitCast(value, to: String.self)) }
    if Value.self == Double.self { return try write(number: unsafeBitCast(value, to: Double.self)) }
    if Value.self == Data.self {
      return write(string: unsafeBitCast(value, to: Data.self).base64EncodedString())
    }
    if let dictionary = value as? any SortedEncodable { return try dictionary.encodeSorted(to: encoder) }
    try value.encode(to: encoder)
  }

  func write(literal: String) { bytes += literal.utf8 }

  func write(number: Double) throws {
    guard number.isFinite else {
      throw EncodingError.invalidValue(
        number, .init(codingPath: [], debugDescription: "JSON has no \(number)."))
    }
    write(literal: Int32(exactly: number)?.description ?? number.description)
  }

  func write(string: String) {
    append("\"")
    if string.utf8.contains(where: Self.needsEscape) {
      for byte in string.utf8 {
        if Self.needsEscape(byte) {
          write(literal: String(format: "\\u%04x", byte))
        } else {
          bytes.append(byte)
        }
      }
    } else {
      write(literal: string)
    }
    append("\"")
  }

  /// Opens the container of the value at `depth`. Two types can share one, as in `StoredSample`.
  func open(_ opener: Unicode.Scalar, _ closer: Unicode.Scalar, at depth: Int) {
    guard closers.count == depth else { return }
    append(opener)
    closers.append(closer)
  }

  /// Starts the next child of the value at `depth`, which ends the child before.
  func beginChild(of depth: Int, named name: String? = nil) {
    close(to: depth + 1)
    if bytes.last != UInt8(ascii: "{"), bytes.last != UInt8(ascii: "[") { append(",") }
    guard let name else { return }
    write(string: name)
    append(":")
  }

  private func close(to depth: Int) {
    while closers.count > depth { append(closers.removeLast()) }
  }

  private func append(_ mark: Unicode.Scalar) { bytes.append(UInt8(ascii: mark)) }

  private static func needsEscape(_ byte: UInt8) -> Bool {
    byte < UInt8(ascii: " ") || byte == UInt8(ascii: "\"") || byte == UInt8(ascii: "\\")
  }
}

/// A dictionary's own encoding has another order in each process.
private protocol SortedEncodable {
  func encodeSorted(to encoder: ValueEncoder) throws
}

extension Dictionary: SortedEncodable where Key: CodingKeyRepresentable, Value: Encodable {
  fileprivate func encodeSorted(to encoder: ValueEncoder) throws {
    encoder.line.open("{", "}", at: encoder.depth)
    let members = map { (name: $0.key.codingKey.stringValue, value: $0.value) }
    for (name, value) in members.sorted(by: { $0.name < $1.name }) {
      encoder.line.beginChild(of: encoder.depth, named: name)
      try encoder.line.write(value)
    }
  }
}
