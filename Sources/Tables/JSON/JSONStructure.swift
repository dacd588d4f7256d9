import Basics
import Foundation

/// Refuses what a JSON decoder lets pass: deep nesting, and a key that one object has twice.
///
/// It only follows brackets and strings. Whether the rest is JSON is for the decoder to say.
enum JSONStructure {
  private static let backslash = UInt8(ascii: "\\")
  /// Clearing a set takes as long as its capacity is large, so a larger one is not used again.
  private static let largestReusedSet = 100

  static func check(_ text: [UInt8], file: String) throws(InputError) {
    var keysByDepth = [Set<String>](repeating: [], count: InputLimits.jsonDepth + 1)
    var depth = 0
    var lastString: Range<Int>?
    var position = 0
    while position < text.count {
      switch text[position] {
      case .quote:
        let close = closingQuote(after: position, in: text)
        lastString = position + 1..<close
        position = close
      case UInt8(ascii: ":"):
        guard let string = lastString, depth > 0 else { break }
        lastString = nil
        let key = unescaped(text[string])
        guard keysByDepth[depth].insert(key).inserted else {
          let line = 1 + text[..<position].count { $0 == .lineFeed }
          throw InputError(
            "the key \(key.quoted) is repeated on line \(line)", file: file, remedy: "Keep one of the two.")
        }
      case UInt8(ascii: "["), UInt8(ascii: "{"):
        depth += 1
        guard depth <= InputLimits.jsonDepth else {
          throw InputError(
            "the JSON is nested deeper than the limit of \(InputLimits.jsonDepth) levels", file: file,
            remedy: "Check that it is the right file.")
        }
        keysByDepth[depth].removeAll(keepingCapacity: keysByDepth[depth].capacity < largestReusedSet)
      case UInt8(ascii: "]"), UInt8(ascii: "}"):
        depth = max(0, depth - 1)
      case let byte:
        if byte > .space { lastString = nil }
      }
      position += 1
    }
  }

  private static func closingQuote(after opening: Int, in text: [UInt8]) -> Int {
    var position = opening + 1
    while position < text.count, text[position] != .quote { position += text[position] == backslash ? 2 : 1 }
    return min(position, text.count)
  }

  private static func unescaped(_ string: ArraySlice<UInt8>) -> String {
    let written = String(decoding: string, as: UTF8.self)
    guard string.contains(backslash) else { return written }
    return (try? JSONDecoder().decode(String.self, from: Data("\"\(written)\"".utf8))) ?? written
  }
}
