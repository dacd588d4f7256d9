import Foundation

/// A line that the scanner leaves to Foundation, which either reads it or words its damage.
struct UnusualLine: Error {}

/// Reads JSON in the form that `LineWriter` writes: without spaces, and with members in the order of their names.
struct LineScanner {
  /// A whole number of this many digits is exact as a `Double`.
  private static let exactDigits = 15
  /// A `String` holds this many bytes without storage of its own.
  private static let longestInlineText = 15

  /// The values that earlier lines of the file held.
  let repeats: RepeatedValues
  private let bytes: UnsafeRawBufferPointer
  private var position = 0

  private init(_ bytes: UnsafeRawBufferPointer, repeats: RepeatedValues) {
    self.bytes = bytes
    self.repeats = repeats
  }

  /// The value that fills the whole line.
  static func value<Value: LineValue>(in bytes: UnsafeRawBufferPointer, repeats: RepeatedValues) throws
    -> Value
  {
    var line = LineScanner(bytes, repeats: repeats)
    let value = try Value.read(from: &line)
    guard line.position == bytes.count else { throw UnusualLine() }
    return value
  }

  // MARK: Members

  mutating func read<Value: LineValue>(_ name: StaticString) throws -> Value {
    guard let value: Value = try readIfPresent(name) else { throw UnusualLine() }
    return value
  }

  mutating func readIfPresent<Value: LineValue>(_ name: StaticString) throws -> Value? {
    take(name: name) ? try Value.read(from: &self) : nil
  }

  /// Reads a member that many lines have in common.
  mutating func readIfPresent<Value: LineValue>(
    _ name: StaticString, sharedThrough table: RepeatedValues.Table<Value>
  ) throws -> Value? {
    take(name: name) ? try object(sharedThrough: table, read: Value.read) : nil
  }

  mutating func read<Value: LineValue>(
    _ name: StaticString, sharedThrough table: RepeatedValues.Table<Value>
  ) throws -> Value {
    guard let value = try readIfPresent(name, sharedThrough: table) else { throw UnusualLine() }
    return value
  }

  /// Steps over a member that is an object or a list.
  mutating func skipIfPresent(_ name: StaticString) throws {
    if take(name: name) { _ = try skipContainer() }
  }

  /// The name of the next member, or `nil` after the end of the object.
  mutating func nextName() throws -> String? {
    guard !take("}") else { return nil }
    guard takeSeparator() else { throw UnusualLine() }
    let name = try text()
    try expect(":")
    return name
  }

  /// Steps to the value of the next member, if it has this name.
  private mutating func take(name: StaticString) -> Bool {
    let start = position
    if takeSeparator(), take("\""), take(word: name), take("\""), take(":") { return true }
    position = start
    return false
  }

  /// Steps over the comma that precedes every member but the first.
  private mutating func takeSeparator() -> Bool { bytes[position - 1] == UInt8(ascii: "{") || take(",") }

  // MARK: Values

  mutating func text() throws -> String {
    let start = position
    let hasEscapes = try skipText()
    if hasEscapes { return try StoredJSON.decode(String.self, from: Data(bytes[start..<position])) }

    let content = UnsafeRawBufferPointer(rebasing: bytes[start + 1..<position - 1])
    guard content.count > Self.longestInlineText else { return try Self.text(of: content) }
    return try repeats.texts.value(of: content) { try Self.text(of: content) }
  }

  /// A whole number that is not negative.
  mutating func wholeNumber() throws -> Int {
    let start = position
    var value = 0
    while position < bytes.count, position - start < Self.exactDigits, bytes[position].isDigit {
      value = 10 * value + Int(bytes[position] - UInt8(ascii: "0"))
      position += 1
    }
    let hasLeadingZero = position - start > 1 && bytes[start] == UInt8(ascii: "0")
    guard position > start, !hasLeadingZero else { throw UnusualLine() }
    return value
  }

  /// A number that is not negative.
  mutating func number() throws -> Double {
    let start = position
    let whole = try wholeNumber()
    let wholeEnd = position
    while position < bytes.count, bytes[position].isPartOfNumber { position += 1 }
    guard position > wholeEnd else { return Double(whole) }

    let text = String(decoding: UnsafeRawBufferPointer(rebasing: bytes[start..<position]), as: UTF8.self)
    guard bytes[position - 1].isDigit, let value = Double(text), value.isNormal else { throw UnusualLine() }
    return value
  }

  /// The object that `read` gives, which is called only for JSON that `table` has not seen.
  mutating func object<Value>(
    sharedThrough table: RepeatedValues.Table<Value>, read: (inout LineScanner) throws -> Value
  ) throws -> Value {
    var object = self
    return try table.value(of: skipContainer()) { try read(&object) }
  }

  /// Steps over an object or a list without looking into it, and returns its bytes.
  mutating func skipContainer() throws -> UnsafeRawBufferPointer {
    let start = position
    guard take("{") || take("[") else { throw UnusualLine() }
    var depth = 1
    while depth > 0 {
      guard position < bytes.count else { throw UnusualLine() }
      switch bytes[position] {
      case UInt8(ascii: "\""):
        _ = try skipText()
        continue
      case UInt8(ascii: "{"), UInt8(ascii: "["): depth += 1
      case UInt8(ascii: "}"), UInt8(ascii: "]"): depth -= 1
      default: break
      }
      position += 1
    }
    return UnsafeRawBufferPointer(rebasing: bytes[start..<position])
  }

  /// Steps over a text in quotes, and says whether it holds any escape.
  private mutating func skipText() throws -> Bool {
    try expect("\"")
    var hasEscapes = false
    var end = position
    while end < bytes.count, bytes[end] >= UInt8(ascii: " ") {
      if bytes[end] == UInt8(ascii: "\"") {
        position = end + 1
        return hasEscapes
      }
      if bytes[end] == UInt8(ascii: "\\") {
        hasEscapes = true
        end += 1
      }
      end += 1
    }
    throw UnusualLine()
  }

  private static func text(of bytes: UnsafeRawBufferPointer) throws -> String {
    let text = String(decoding: bytes, as: UTF8.self)
    // Decoding replaces whatever is not UTF-8.
    guard bytes.allSatisfy(Unicode.ASCII.isASCII) || text.utf8.elementsEqual(bytes) else {
      throw UnusualLine()
    }
    return text
  }

  // MARK: Punctuation and words

  /// Steps over `mark` if it comes next.
  mutating func take(_ mark: Unicode.Scalar) -> Bool {
    guard position < bytes.count, bytes[position] == UInt8(ascii: mark) else { return false }
    position += 1
    return true
  }

  mutating func take(word: StaticString) -> Bool {
    let count = word.utf8CodeUnitCount
    guard let base = bytes.baseAddress, position + count <= bytes.count else { return false }
    guard memcmp(base + position, word.utf8Start, count) == 0 else { return false }
    position += count
    return true
  }

  mutating func expect(_ mark: Unicode.Scalar) throws {
    guard take(mark) else { throw UnusualLine() }
  }
}

extension UInt8 {
  fileprivate var isDigit: Bool { self &- UInt8(ascii: "0") < 10 }

  fileprivate var isPartOfNumber: Bool {
    switch Unicode.Scalar(self) {
    case "0"..."9", ".", "e", "-", "+": true
    default: false
    }
  }
}
