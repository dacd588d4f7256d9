/// How a text file stores its characters.
enum TextEncoding: Equatable, Sendable {
  case utf8
  /// UTF-16 or UTF-32.
  case wide(unitBytes: Int, isBigEndian: Bool)
  /// Stands for every encoding of one byte a character, as they cannot be told apart.
  case windows1252

  static let utf8Mark: [UInt8] = [0xEF, 0xBB, 0xBF]
  private static let wideMark: UInt32 = 0xFEFF
  private static let pairsExamined = 32
  /// The bytes 0x80 to 0x9F, where Windows-1252 departs from Latin-1.
  private static let windowsLetters = Array(
    "€\u{81}‚ƒ„…†‡ˆ‰Š‹Œ\u{8D}Ž\u{8F}\u{90}‘’“”•–—˜™š›œ\u{9D}žŸ".unicodeScalars)
  private static let windowsBytes = Dictionary(
    uniqueKeysWithValues: (0...255).map { (windowsScalar($0), $0) })

  /// UTF-16 or UTF-32, known by its byte-order mark or by the zeros in every other byte.
  init?(ofWide bytes: [UInt8]) {
    let pairs = min(bytes.count / 2, Self.pairsExamined)
    let evenZeros = (0..<pairs).count { bytes[2 * $0] == 0 }
    let oddZeros = (0..<pairs).count { bytes[2 * $0 + 1] == 0 }
    if bytes.starts(with: [0xFF, 0xFE]) {
      self = .wide(unitBytes: bytes.starts(with: [0xFF, 0xFE, 0, 0]) ? 4 : 2, isBigEndian: false)
    } else if bytes.starts(with: [0, 0, 0xFE, 0xFF]) {
      self = .wide(unitBytes: 4, isBigEndian: true)
    } else if bytes.starts(with: [0xFE, 0xFF]) {
      self = .wide(unitBytes: 2, isBigEndian: true)
    } else if pairs >= 2, abs(evenZeros - oddZeros) * 2 > pairs {
      self = .wide(unitBytes: 2, isBigEndian: evenZeros > oddZeros)
    } else {
      return nil
    }
  }

  static func windowsScalar(_ byte: UInt8) -> Unicode.Scalar {
    (0x80..<0xA0).contains(byte) ? windowsLetters[Int(byte) - 0x80] : Unicode.Scalar(byte)
  }

  /// The bytes of the byte-order marks that open UTF-8; some programs add one at every save.
  static func markLength(ofUTF8 bytes: [UInt8]) -> Int {
    let matching = bytes.indices.prefix { bytes[$0] == utf8Mark[$0 % utf8Mark.count] }.count
    return matching - matching % utf8Mark.count
  }

  var unitBytes: Int {
    if case .wide(let unitBytes, _) = self { unitBytes } else { 1 }
  }

  func units(of bytes: [UInt8]) -> [UInt32] {
    let size = unitBytes
    let order = byteOrder
    return stride(from: 0, to: bytes.count - size + 1, by: size).map { start in
      order.reduce(0) { $0 << 8 | UInt32(bytes[start + $1]) }
    }
  }

  /// One byte for each code unit, with ASCII as it is, and the unit at which the text starts.
  ///
  /// This lets separators, quotation marks and line ends be found without decoding anything.
  func outline(of bytes: [UInt8]) -> (units: [UInt8], start: Int) {
    guard unitBytes > 1 else { return (bytes, Self.markLength(ofUTF8: bytes)) }
    let units = units(of: bytes)
    return (units.map { UInt8(clamping: $0) }, units.prefix { $0 == Self.wideMark }.count)
  }

  /// The text's bytes, or `nil` if the encoding lacks one of its characters.
  func bytes(of text: String) -> [UInt8]? {
    switch self {
    case .utf8:
      return Array(text.utf8)
    case .windows1252:
      let bytes = text.unicodeScalars.compactMap { Self.windowsBytes[$0] }
      return bytes.count == text.unicodeScalars.count ? bytes : nil
    case .wide(let size, _):
      let units = size == 2 ? text.utf16.map(UInt32.init) : text.unicodeScalars.map(\.value)
      let shifts = byteOrder.map { 8 * (size - 1 - $0) }
      return units.flatMap { unit in shifts.map { UInt8(truncatingIfNeeded: unit >> $0) } }
    }
  }

  /// The offsets of a unit's bytes, from the most significant.
  private var byteOrder: [Int] {
    if case .wide(let size, isBigEndian: false) = self { (0..<size).reversed() } else { Array(0..<unitBytes) }
  }
}
