internal import CXXHash
import Foundation

/// XXH3 hashes: the same on every machine and in every release, unlike `Hasher`.
package enum Digest {
  /// 128 bits that stand for some bytes in a dictionary, which then need not hold the bytes.
  package struct Key: Hashable, Sendable {
    fileprivate let high: UInt64
    fileprivate let low: UInt64

    package init(of bytes: UnsafeRawBufferPointer) {
      let hash = XXH3_128bits(bytes.baseAddress, bytes.count)
      high = hash.high64
      low = hash.low64
    }

    package func hash(into hasher: inout Hasher) { hasher.combine(low) }
  }

  /// 128 bits as 32 hexadecimal digits.
  package static func hex(of bytes: some ContiguousBytes) -> String {
    let key = bytes.withUnsafeBytes(Key.init)
    return hexDigits(of: key.high) + hexDigits(of: key.low)
  }

  /// The digest of a list, which differs from that of any other list with the same concatenation.
  package static func hex(of parts: [String]) -> String {
    hex(of: Array(parts.map { "\($0.utf8.count):\($0)" }.joined().utf8))
  }

  /// Reads the file piece by piece, so that a large one takes no memory.
  package static func hex(ofFile url: URL) throws -> String {
    let file = try FileHandle(forReadingFrom: url)
    let state = XXH3_createState()
    defer { XXH3_freeState(state) }
    XXH3_128bits_reset(state)
    while let piece = try file.read(upToCount: 1 << 18), !piece.isEmpty {
      _ = piece.withUnsafeBytes { XXH3_128bits_update(state, $0.baseAddress, $0.count) }
    }
    let hash = XXH3_128bits_digest(state)
    return hexDigits(of: hash.high64) + hexDigits(of: hash.low64)
  }

  /// A number for ordering or dealing out `text` at random, yet always alike. Each `purpose` deals independently.
  package static func number(of text: String, for purpose: String) -> UInt64 {
    var bytes: [UInt8] = []
    bytes.reserveCapacity(purpose.utf8.count + 1 + text.utf8.count)
    bytes.append(contentsOf: purpose.utf8)
    bytes.append(0)
    bytes.append(contentsOf: text.utf8)
    return XXH3_64bits(bytes, bytes.count)
  }

  private static func hexDigits(of number: UInt64) -> String {
    let digits = String(number, radix: 16)
    return String(repeating: "0", count: UInt64.bitWidth / 4 - digits.count) + digits
  }
}
