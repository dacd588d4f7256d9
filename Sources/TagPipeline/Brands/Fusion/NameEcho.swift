/// The line of a tag that comes nearest to spelling a name: `QLO` for Uniqlo, or `Reabok` for Reebok.
struct NameEcho {
  /// A longer line is a sentence, in which a few letters of any name could stand.
  private static let longestLine = 28
  private static let shortestFragment = 3
  private static let mostEditsPerLetter = 1.0 / 3

  let line: Int
  /// The share of the name's letters that the line has.
  let share: Double

  /// `nil` if no line comes near.
  init?(of name: String, in text: TagText) {
    let letters = name.foldedBytes
    let shares = text.lines.indices.map { Self.share(of: letters, onLine: $0, of: text) }
    guard let best = shares.max(), best > 0, let line = shares.firstIndex(of: best) else { return nil }
    self.line = line
    share = best
  }

  private static func share(of name: [UInt8], onLine line: Int, of text: TagText) -> Double {
    let bytes = text.bytes[text.byteRange(ofLine: line)]
    guard (1...longestLine).contains(bytes.count) else { return 0 }
    let length = Double(name.count)
    let isFragment = bytes.count >= shortestFragment && name.firstRange(of: bytes) != nil
    guard let misread = Alignment(of: name, in: bytes, mostEdits: length * mostEditsPerLetter),
      !misread.range.isEmpty, text.isWholeWords(misread.range) || name.count >= BrandMatch.unmistakableLength
    else { return isFragment ? Double(bytes.count) / length : 0 }
    return 1 - misread.edits / length
  }
}
