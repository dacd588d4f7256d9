import Foundation

extension Data {
  /// This UTF-8 as text, with one ASCII character replaced. `String.replacing` takes seconds on a page of photos.
  package func text(replacing character: Unicode.Scalar, with replacement: String) -> String {
    withUnsafeBytes { bytes in
      let pieces = bytes.split(separator: UInt8(ascii: character), omittingEmptySubsequences: false)
      return pieces.map { String(decoding: $0, as: UTF8.self) }.joined(separator: replacement)
    }
  }
}
