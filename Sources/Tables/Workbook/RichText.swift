import Foundation

/// Gathers the runs of a workbook's string, leaving out the pronunciation guides of Japanese text.
struct RichText {
  private static let escapeLength = "_x000D_".utf8.count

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
      if byte == UInt8(ascii: "_"), let scalar = Self.escapedScalar(rest.prefix(Self.escapeLength)) {
        result += scalar.utf8
        rest.removeFirst(Self.escapeLength)
      } else {
        result.append(rest.removeFirst())
      }
    }
    return String(decoding: result, as: UTF8.self)
  }

  private static func escapedScalar(_ escape: ArraySlice<UInt8>) -> Unicode.Scalar? {
    guard escape.count == escapeLength, escape.starts(with: "_x".utf8), escape.last == UInt8(ascii: "_")
    else { return nil }
    let digits = String(decoding: escape.dropFirst(2).dropLast(), as: UTF8.self)
    return UInt32(digits, radix: 16).flatMap(Unicode.Scalar.init)
  }
}
