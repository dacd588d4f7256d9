import Foundation

/// A text file's bytes as valid UTF-8, whichever common encoding it was saved in.
struct DecodedText {
  private(set) var utf8: [UInt8] = []
  /// For a file that mixes two encodings, that of most of its characters.
  private(set) var encoding = TextEncoding.utf8
  private var strayBytes = 0

  init(_ bytes: [UInt8]) {
    if let wide = TextEncoding(ofWide: bytes) {
      encoding = wide
      utf8 = Self.utf8(ofWide: bytes, in: wide)
    } else if Self.isUTF8(bytes) {
      utf8 = bytes
    } else {
      readStrayBytesAsWindows1252(in: bytes)
    }
    let marks = TextEncoding.markLength(ofUTF8: utf8)
    if marks > 0 { utf8.removeFirst(marks) }
  }

  /// What to tell the user, if the encoding had to be guessed.
  func warning(about file: String) -> String? {
    guard strayBytes > 0 else { return nil }
    return "\(file) is not UTF-8 and was read as Windows-1252. If letters look wrong, save it as UTF-8."
  }

  private static func isUTF8(_ bytes: [UInt8]) -> Bool {
    do {
      _ = try UTF8Span(validating: bytes.span)
      return true
    } catch {
      return false
    }
  }

  private static func utf8(ofWide bytes: [UInt8], in encoding: TextEncoding) -> [UInt8] {
    let units = encoding.units(of: bytes)
    guard encoding.unitBytes == 2 else { return Array(String(decoding: units, as: UTF32.self).utf8) }
    let shortUnits: [UInt16] = units.map { UInt16($0) }
    return Array(String(decoding: shortUnits, as: UTF16.self).utf8)
  }

  /// Valid UTF-8 sequences are kept, as a file edited in two programs can hold both encodings.
  private mutating func readStrayBytesAsWindows1252(in bytes: [UInt8]) {
    utf8.reserveCapacity(bytes.count)
    var validSequences = 0
    var rest = bytes[...]
    while let byte = rest.first {
      // A sequence has as many bytes as its first has leading ones.
      let sequence = rest.prefix(max(1, (~byte).leadingZeroBitCount))
      if UTF8.isASCII(byte) || Self.isUTF8(Array(sequence)) {
        if !UTF8.isASCII(byte) { validSequences += 1 }
        utf8 += sequence
        rest.removeFirst(sequence.count)
      } else {
        strayBytes += 1
        utf8 += TextEncoding.windowsScalar(byte).utf8
        rest.removeFirst()
      }
    }
    if strayBytes > validSequences, !bytes.starts(with: TextEncoding.utf8Mark) { encoding = .windows1252 }
  }
}
