import Basics
import Foundation

/// Reads JSON as editors and scripts save it, within `InputLimits`.
package enum JSONFile {
  private static let openingBytes = 1024

  /// The file as plain UTF-8, ready for a decoder. It may hold one value, or one on each line.
  package static func data(at url: URL) throws(InputError) -> Data { try outline(at: url).data }

  package static func data(from bytes: [UInt8], file: String) throws(InputError) -> Data {
    try outline(of: bytes, file: file).data
  }

  package static func outline(at url: URL) throws(InputError) -> JSONOutline {
    try outline(of: InputFile.bytes(at: url, limit: InputLimits.jsonBytes), file: url.relativePath)
  }

  package static func outline(of bytes: [UInt8], file: String) throws(InputError) -> JSONOutline {
    var text = try Charset(of: bytes, named: nil).decode(bytes, file: file)
    if text.markLength > 0 { text.removeFirst(text.markLength) }
    guard text.count <= InputLimits.jsonBytes else {
      throw InputError(TableFault.jsonTooLarge, file: file)
    }
    return try JSONOutline(text, file: file)
  }

  /// The text's one value, or the value on each of its lines; `nil` if it holds neither.
  package static func values<Value: Decodable>(_ type: Value.Type, in data: Data) -> [Value]? {
    let decoder = JSONDecoder()
    if let whole = try? decoder.decode(type, from: data) { return [whole] }
    // A blank line may still hold a carriage return.
    let lines = data.split(separator: .lineFeed).filter { $0.count > 1 }
    return try? lines.map { try decoder.decode(type, from: $0) }
  }

  /// Whether the bytes open an object or an array, in any form of Unicode.
  package static func recognizes(_ bytes: [UInt8]) -> Bool {
    let opening = bytes.prefix(openingBytes).filter { $0 > .space && UTF8.isASCII($0) }
    return ["{\"", "{}", "[{", "[]", "[["].contains { opening.starts(with: $0.utf8) }
  }
}
