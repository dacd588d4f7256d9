import Basics
import Foundation

/// Reads JSON as editors and scripts save it, within `InputLimits`.
package enum JSONFile {
  /// The file as plain UTF-8, ready for a decoder.
  package static func data(at url: URL) throws(InputError) -> Data {
    try data(from: InputFile.bytes(at: url, limit: InputLimits.jsonBytes), file: url.relativePath)
  }

  package static func data(from bytes: [UInt8], file: String) throws(InputError) -> Data {
    let text = DecodedText(bytes).utf8
    guard text.count <= InputLimits.jsonBytes else {
      throw InputError(
        "the JSON is larger than the limit of \(InputLimits.megabytes(InputLimits.jsonBytes))", file: file,
        remedy: "Split it into several files.")
    }
    guard depth(of: text) <= InputLimits.jsonDepth else {
      throw InputError(
        "the JSON is nested deeper than the limit of \(InputLimits.jsonDepth) levels", file: file,
        remedy: "Check that it is the right file.")
    }
    return Data(text)
  }

  /// Whether the bytes open an object or an array, in any encoding.
  package static func recognizes(_ bytes: [UInt8]) -> Bool {
    let opening = DecodedText(Array(bytes.prefix(1024))).utf8.filter { $0 > .space }
    return ["{\"", "{}", "[{", "[]", "[["].contains { opening.starts(with: $0.utf8) }
  }

  private static func depth(of text: [UInt8]) -> Int {
    var (depth, deepest, isInString, isEscaped) = (0, 0, false, false)
    for byte in text where deepest <= InputLimits.jsonDepth {
      switch byte {
      case _ where isEscaped: isEscaped = false
      case .quote: isInString.toggle()
      case _ where isInString: isEscaped = byte == UInt8(ascii: "\\")
      case UInt8(ascii: "["), UInt8(ascii: "{"): depth += 1
      case UInt8(ascii: "]"), UInt8(ascii: "}"): depth -= 1
      default: break
      }
      deepest = max(deepest, depth)
    }
    return deepest
  }
}
