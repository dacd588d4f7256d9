import Basics
import Foundation

/// How a text file stores its characters, under a name that the C library's `iconv` knows.
package struct Charset: Hashable, Sendable, LosslessStringConvertible {
  package static let utf8 = Charset(known: "UTF-8")

  /// The byte-order marks by which a file declares itself, the longer first.
  private static let marks: [(bytes: [UInt8], name: String)] = [
    ([0xFF, 0xFE, 0, 0], "UTF-32LE"), ([0, 0, 0xFE, 0xFF], "UTF-32BE"), ([0xFF, 0xFE], "UTF-16LE"),
    ([0xFE, 0xFF], "UTF-16BE"), (UTF8.mark, "UTF-8"),
  ]

  package let description: String

  package init?(_ name: String) {
    // A slash would start one of iconv's own options, which drop or replace characters.
    guard !name.isEmpty, !name.contains("/"), Self.convert([], from: name, to: "UTF-8").isWhole else {
      return nil
    }
    description = name
  }

  private init(known name: String) { description = name }

  /// Unicode where the bytes are that, since one flag serves all the files of a run; else what the user `named`.
  init(of bytes: [UInt8], named: Charset?) {
    if let mark = Self.marks.first(where: { bytes.starts(with: $0.bytes) }) {
      self.init(known: mark.name)
    } else if let named, !bytes.isUTF8 || bytes.mayBeUTF8ByChance {
      self = named
    } else {
      self = .utf8
    }
  }

  /// Refuses bytes that are valid UTF-8, but far more likely Windows-1252.
  static func requireUnambiguous(_ bytes: [UInt8], file: String) throws(InputError) {
    guard bytes.mayBeUTF8ByChance, let first = bytes.firstIndex(where: { !UTF8.isASCII($0) }), bytes.isUTF8
    else { return }
    throw InputError(
      TableFault.ambiguousEncoding(line: 1 + bytes[..<first].count { $0 == .lineFeed }), file: file)
  }

  /// The text in UTF-8, with any byte-order mark.
  func decode(_ bytes: [UInt8], file: String) throws(InputError) -> [UInt8] {
    if self == .utf8, bytes.isUTF8 { return bytes }
    let (text, isWhole) = Self.convert(bytes, from: description, to: "UTF-8")
    guard isWhole, text.isUTF8 else {
      throw InputError(TableFault.notInEncoding(self, line: 1 + text.count { $0 == .lineFeed }), file: file)
    }
    return text
  }

  /// The bytes of a text in UTF-8, or `nil` if this charset lacks one of its characters.
  func encode(_ text: [UInt8]) -> [UInt8]? {
    let (bytes, isWhole) = Self.convert(text, from: "UTF-8", to: description)
    return isWhole ? bytes : nil
  }

  /// As much of the input as can be converted.
  private static func convert(_ input: [UInt8], from source: String, to target: String)
    -> (output: [UInt8], isWhole: Bool)
  {
    let converter = iconv_open(target, source)
    guard Int(bitPattern: converter) != -1 else { return ([], false) }
    defer { iconv_close(converter) }
    var input = input.map(CChar.init(bitPattern:))
    var unread = input.count
    var isWhole = true
    // No character takes more than four bytes, and untouched pages cost no memory.
    let output = [UInt8](unsafeUninitializedCapacity: 4 * (input.count + 1)) { buffer, count in
      var room = buffer.count
      var next = UnsafeMutableRawPointer(buffer.baseAddress)?.assumingMemoryBound(to: CChar.self)
      input.withUnsafeMutableBufferPointer {
        var start = $0.baseAddress
        isWhole = iconv(converter, &start, &unread, &next, &room) == 0
      }
      count = buffer.count - room
    }
    return (output, isWhole)
  }
}

extension UTF8 {
  fileprivate static let mark: [UInt8] = [0xEF, 0xBB, 0xBF]
}

extension [UInt8] {
  /// The bytes of the byte-order marks that open UTF-8; some programs add one at every save.
  var markLength: Int {
    let matching = indices.prefix { self[$0] == UTF8.mark[$0 % UTF8.mark.count] }.count
    return matching - matching % UTF8.mark.count
  }

  /// No text opens with a zero, which is how UTF-16 without its mark would pass.
  fileprivate var isUTF8: Bool {
    do {
      _ = try UTF8Span(validating: span)
      return !prefix(2).contains(0)
    } catch {
      return false
    }
  }

  /// Whether all that is not ASCII would be phonetic, Syriac or rarer letters, as `É®` or `ß“` in Windows-1252 is.
  fileprivate var mayBeUTF8ByChance: Bool {
    allSatisfy { $0 < 0xC0 || $0 == 0xC9 || (0xDC...0xDF).contains($0) }
  }
}
