internal import CXXHash
import Foundation

/// XXH3 hashes: the same on every machine and in every release, unlike `Hasher`.
package enum Digest {
  /// 128 bits as 32 hexadecimal digits.
  package static func hex(of bytes: some ContiguousBytes) -> String {
    let hash = bytes.withUnsafeBytes { XXH3_128bits($0.baseAddress, $0.count) }
    return [hash.high64, hash.low64].map { half in
      let digits = String(half, radix: 16)
      return String(repeating: "0", count: 16 - digits.count) + digits
    }.joined()
  }

  /// The digest of a list, which differs from that of any other list with the same concatenation.
  package static func hex(of parts: [String]) -> String {
    hex(of: Array(parts.map { "\($0.utf8.count):\($0)" }.joined().utf8))
  }

  package static func hex(ofFile url: URL) throws -> String {
    hex(of: try Data(contentsOf: url, options: .alwaysMapped))
  }

  /// A number for ordering or dealing out `text` at random, yet always alike. Each `purpose` deals independently.
  package static func number(of text: String, for purpose: String) -> UInt64 {
    Array("\(purpose)\0\(text)".utf8).withUnsafeBytes { XXH3_64bits($0.baseAddress, $0.count) }
  }
}
