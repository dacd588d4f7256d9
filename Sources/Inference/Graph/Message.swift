/// A protocol buffer message as a list of numbered fields, which keeps those that it does not understand.
struct Message {
  enum Value {
    case number(UInt64)
    case bytes(ArraySlice<UInt8>)
    /// Four or eight bytes.
    case fixed(ArraySlice<UInt8>)

    static func integer(_ value: Int) -> Value { .number(UInt64(truncatingIfNeeded: value)) }
    static func text(_ text: String) -> Value { .bytes(ArraySlice(text.utf8)) }
    static func message(_ fields: [Field]) -> Value { .bytes(Message(fields: fields).serialised[...]) }
  }

  typealias Field = (number: Int, value: Value)

  private enum WireType: UInt64 {
    case number = 0
    case fixed64 = 1
    case bytes = 2
    case fixed32 = 5
  }

  var fields: [Field] = []

  var serialised: [UInt8] {
    var output: [UInt8] = []
    func write(_ value: UInt64) {
      var rest = value
      while rest >= 0x80 {
        output.append(UInt8(truncatingIfNeeded: rest) | 0x80)
        rest >>= 7
      }
      output.append(UInt8(rest))
    }
    for (number, value) in fields {
      func writeKey(_ type: WireType) { write(UInt64(number) << 3 | type.rawValue) }
      switch value {
      case .number(let value):
        writeKey(.number)
        write(value)
      case .bytes(let bytes):
        writeKey(.bytes)
        write(UInt64(bytes.count))
        output += bytes
      case .fixed(let bytes):
        writeKey(bytes.count == 4 ? .fixed32 : .fixed64)
        output += bytes
      }
    }
    return output
  }

  func messages(_ number: Int) -> [Message] { byteStrings(number).compactMap(Message.init(parsing:)) }

  func texts(_ number: Int) -> [String] { byteStrings(number).map { String(decoding: $0, as: UTF8.self) } }

  /// The values of a repeated field, whether or not they are packed.
  func integers(_ number: Int) -> [Int] {
    var integers: [Int] = []
    for field in fields where field.number == number {
      if case .number(let value) = field.value { integers.append(Int(truncatingIfNeeded: value)) }
      if case .bytes(var packed) = field.value {
        while let value = packed.popNumber() { integers.append(Int(truncatingIfNeeded: value)) }
      }
    }
    return integers
  }

  mutating func replace(_ number: Int, with values: [Value]) {
    fields.removeAll { $0.number == number }
    fields += values.map { (number, $0) }
  }

  func byteStrings(_ number: Int) -> [ArraySlice<UInt8>] {
    fields.compactMap { field in
      guard field.number == number, case .bytes(let bytes) = field.value else { return nil }
      return bytes
    }
  }
}

extension Message {
  /// `nil` if the bytes are no message.
  init?(parsing bytes: ArraySlice<UInt8>) {
    var rest = bytes
    var fields: [Field] = []
    while !rest.isEmpty {
      guard let key = rest.popNumber(), let type = WireType(rawValue: key & 7) else { return nil }
      let value: Value? =
        switch type {
        case .number: rest.popNumber().map(Value.number)
        case .bytes: rest.popNumber().flatMap { rest.pop($0) }.map(Value.bytes)
        case .fixed32: rest.pop(4).map(Value.fixed)
        case .fixed64: rest.pop(8).map(Value.fixed)
        }
      guard let value else { return nil }
      fields.append((Int(key >> 3), value))
    }
    self.init(fields: fields)
  }
}

extension ArraySlice<UInt8> {
  /// A number in groups of seven bits, the lowest first.
  fileprivate mutating func popNumber() -> UInt64? {
    var value: UInt64 = 0
    for shift in stride(from: UInt64(0), to: 64, by: 7) {
      guard let byte = popFirst() else { return nil }
      value |= UInt64(byte & 0x7F) << shift
      if byte < 0x80 { return value }
    }
    return nil
  }

  fileprivate mutating func pop(_ length: UInt64) -> ArraySlice<UInt8>? {
    guard length <= count else { return nil }
    defer { self = dropFirst(Int(length)) }
    return prefix(Int(length))
  }
}
