import Foundation

/// A text file's bytes as valid UTF-8, whichever common encoding it was saved in.
struct DecodedText {
  enum Encoding { case utf8, markedUnicode, windows1252 }

  static let utf8Mark: [UInt8] = [0xEF, 0xBB, 0xBF]
  /// The bytes 0x80 to 0x9F, where Windows-1252 departs from Latin-1.
  private static let windowsLetters = Array(
    "€\u{81}‚ƒ„…†‡ˆ‰Š‹Œ\u{8D}Ž\u{8F}\u{90}‘’“”•–—˜™š›œ\u{9D}žŸ".unicodeScalars)

  private(set) var utf8: [UInt8]
  private(set) var encoding = Encoding.markedUnicode

  init(_ bytes: [UInt8]) {
    if let (width, isBigEndian) = Self.wideLayout(of: bytes) {
      let units = stride(from: 0, to: bytes.count - width + 1, by: width).lazy.map { [bytes] start in
        (0..<width).reduce(UInt32(0)) { $0 << 8 | UInt32(bytes[start + (isBigEndian ? $1 : width - 1 - $1)]) }
      }
      let text =
        width == 2
        ? String(decoding: units.map { UInt16($0) } as [UInt16], as: UTF16.self)
        : String(decoding: Array(units), as: UTF32.self)
      utf8 = Array(text.utf8)
    } else if Self.isUTF8(bytes) {
      if !bytes.starts(with: Self.utf8Mark) { encoding = .utf8 }
      utf8 = bytes
    } else {
      encoding = .windows1252
      utf8 = Self.readingStrayBytesAsWindows1252(bytes)
    }
    utf8.removeFirst(3 * Self.marks(opening: utf8))
  }

  private static func marks(opening bytes: [UInt8]) -> Int {
    bytes.indices.prefix { bytes[$0] == utf8Mark[$0 % 3] }.count / 3
  }

  /// UTF-16 or UTF-32, known by its byte-order mark or by the zeros in every other byte.
  private static func wideLayout(of bytes: [UInt8]) -> (width: Int, isBigEndian: Bool)? {
    if bytes.starts(with: [0xFF, 0xFE, 0, 0]) { return (4, false) }
    if bytes.starts(with: [0, 0, 0xFE, 0xFF]) { return (4, true) }
    if bytes.starts(with: [0xFF, 0xFE]) { return (2, false) }
    if bytes.starts(with: [0xFE, 0xFF]) { return (2, true) }
    let pairs = min(bytes.count / 2, 32)
    let zeros = [0, 1].map { offset in (0..<pairs).count { bytes[2 * $0 + offset] == 0 } }
    guard pairs >= 2, abs(zeros[0] - zeros[1]) * 2 > pairs else { return nil }
    return (2, zeros[0] > zeros[1])
  }

  private static func isUTF8(_ bytes: [UInt8]) -> Bool {
    // Decoding replaces whatever is invalid.
    var text = String(decoding: bytes, as: UTF8.self)
    return text.withUTF8 { text in
      text.count == bytes.count && text.baseAddress.map { memcmp($0, bytes, bytes.count) == 0 } ?? true
    }
  }

  /// Valid UTF-8 sequences are kept, as a file edited in two programs can hold both encodings.
  private static func readingStrayBytesAsWindows1252(_ bytes: [UInt8]) -> [UInt8] {
    var result: [UInt8] = []
    result.reserveCapacity(bytes.count)
    var rest = bytes[...]
    while let byte = rest.first {
      let sequence = rest.prefix(max(1, (~byte).leadingZeroBitCount))
      if byte < 0x80 || isUTF8(Array(sequence)) {
        result += sequence
        rest.removeFirst(sequence.count)
      } else {
        result += (byte < 0xA0 ? windowsLetters[Int(byte) - 0x80] : Unicode.Scalar(byte)).utf8
        rest.removeFirst()
      }
    }
    return result
  }
}
