import CSimdJSON

/// Decodes lines of JSON into `Codable` values, with simdjson as the parser.
///
/// `JSONDecoder` takes over four times as long, which would be most of the time of a gate.
final class LineDecoder {
  /// A line that is no JSON, or not that of the wanted type.
  struct Mismatch: Error {
    /// The names of the members that lead to the fault.
    var path: [String] = []
  }

  private let parser = json_parser_new()

  deinit { json_parser_free(parser) }

  func decode<Value: Decodable>(_ type: Value.Type, from line: UnsafeRawBufferPointer) throws -> Value {
    var root = json_value()
    guard json_parse(parser, line.baseAddress, line.count, &root) else { throw Mismatch() }
    // The parser holds the document.
    return try withExtendedLifetime(self) { try ValueDecoder(value: root).decode(type) }
  }
}

extension json_value {
  var children: [json_value] {
    [json_value](unsafeUninitializedCapacity: count) { children, written in
      withUnsafePointer(to: self) { json_children($0, children.baseAddress) }
      written = count
    }
  }

  func member(named name: String) -> json_value? {
    var name = name
    var object = self
    var member = json_value()
    return name.withUTF8 { json_find(&object, $0.baseAddress, $0.count, &member) } ? member : nil
  }
}

extension String {
  init(_ text: json_text) {
    self.init(decoding: UnsafeRawBufferPointer(start: text.bytes, count: text.count), as: UTF8.self)
  }
}
