import Foundation

/// Gathers the runs of a workbook's string, leaving out the pronunciation guides of Japanese text.
struct RichText {
  private var bytes: [UInt8] = []
  private var isInPronunciation = false

  mutating func handle(_ event: XMLStream.Event) {
    switch event {
    case .start("rPh", _): isInPronunciation = true
    case .end("rPh", _): isInPronunciation = false
    case .end("t", let text) where !isInPronunciation: bytes += text
    default: break
    }
  }

  /// The text so far, with `_x000D_` and its like as the characters they stand for.
  mutating func take() -> String {
    defer { bytes.removeAll(keepingCapacity: true) }
    var result: [UInt8] = []
    var rest = bytes[...]
    while let byte = rest.first {
      if byte == UInt8(ascii: "_"), let scalar = Self.escapedScalar(rest.prefix(7)) {
        result += scalar.utf8
        rest.removeFirst(7)
      } else {
        result.append(rest.removeFirst())
      }
    }
    return String(decoding: result, as: UTF8.self)
  }

  private static func escapedScalar(_ escape: ArraySlice<UInt8>) -> Unicode.Scalar? {
    guard escape.count == 7, escape.starts(with: "_x".utf8), escape.last == escape.first else { return nil }
    return UInt32(String(decoding: escape.dropFirst(2).dropLast(), as: UTF8.self), radix: 16).flatMap {
      .init($0)
    }
  }
}
