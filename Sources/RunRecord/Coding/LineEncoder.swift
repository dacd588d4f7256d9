import Foundation

/// Encodes a `Codable` value as one line of JSON, in which equal values give equal bytes.
///
/// `JSONEncoder` builds a tree first, and would take a quarter of the time of a run on text.
final class LineEncoder {
  private static let usualLength = 4096

  private var bytes: [UInt8] = []
  /// What closes each object or array that is open.
  private var closers: [Unicode.Scalar] = []

  /// The line, with its line feed.
  static func line(_ value: some Encodable) throws -> Data {
    let line = LineEncoder()
    line.bytes.reserveCapacity(usualLength)
    try line.write(value)
    line.close(to: 0)
    line.append("\n")
    return Data(line.bytes)
  }

  func write<Value: Encodable>(_ value: Value) throws {
    func known<Known>(as type: Known.Type) -> Known? {
      Value.self == type ? unsafeBitCast(value, to: type) : nil
    }
    // The commonest types are written directly, which halves the time.
    if let string = known(as: String.self) { return write(string: string) }
    if let number = known(as: Double.self) { return try write(number: number) }
    if let strings = known(as: [String].self) { return try write(elements: strings) }
    if let members = known(as: [String: String].self) { return try write(members: members) }
    if let members = known(as: [String: Double].self) { return try write(members: members) }
    if let data = known(as: Data.self) { return write(string: data.base64EncodedString()) }
    if Value.self is any SortedEncodable.Type, let dictionary = value as? any SortedEncodable {
      return try dictionary.write(to: self)
    }
    try value.encode(to: ValueEncoder(line: self, depth: closers.count))
  }

  private func write(elements: [some Encodable]) throws {
    let depth = closers.count
    open("[", "]", at: depth)
    for element in elements {
      beginChild(of: depth)
      try write(element)
    }
  }

  fileprivate func write(members: [String: some Encodable]) throws {
    let depth = closers.count
    open("{", "}", at: depth)
    for (name, value) in members.sorted(by: { $0.key < $1.key }) {
      beginChild(of: depth, named: name)
      try write(value)
    }
  }

  func write(literal: String) {
    var literal = literal
    literal.withUTF8 { bytes += $0 }
  }

  func write(number: Double) throws {
    guard number.isFinite else {
      throw EncodingError.invalidValue(
        number, .init(codingPath: [], debugDescription: "JSON has no \(number)."))
    }
    write(literal: Int32(exactly: number)?.description ?? number.description)
  }

  func write(string: String) {
    var string = string
    append("\"")
    string.withUTF8 { text in
      guard text.contains(where: Self.needsEscape) else {
        bytes += text
        return
      }
      for byte in text {
        bytes += Self.needsEscape(byte) ? Array(String(format: "\\u%04x", byte).utf8) : [byte]
      }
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
  func write(to line: LineEncoder) throws
}

extension Dictionary: SortedEncodable where Key: CodingKeyRepresentable, Value: Encodable {
  fileprivate func write(to line: LineEncoder) throws {
    try line.write(
      members: [String: Value](uniqueKeysWithValues: map { ($0.key.codingKey.stringValue, $0.value) }))
  }
}
