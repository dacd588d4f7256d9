import Transcript

/// A transcript as one run of folded letters and digits, so that a lost space or a line break hides no word.
///
/// It is a class because every finder holds it, and copying its arrays cost more than most finders do.
final class TagText {
  private static let shoeParts = Lexicon(listing: "upper|uppers|sole|outsole|insole|semelle|suela")
  /// A line of fewer letters is no word, and says nothing of how tall the tag's words are.
  private static let shortestWord = 3
  private static let longestScrap = 3
  /// A text is cluttered from this many scraps on, if they are also one line in `linesPerScrap`.
  private static let fewestScraps = 4
  private static let linesPerScrap = 3
  private static let longestNumber = 6

  let lines: [TextLine]
  let scale: Legibility
  let bytes: [UInt8]
  let tokens: [Token]
  /// The tokens of each line.
  let lineTokens: [Range<Int>]
  /// The token that each byte belongs to.
  private let owners: [Int32]

  /// Whether the reader doubts nothing on the tag, so that a gap is the tag's own.
  private(set) lazy var isVerbatim = lines.allSatisfy {
    scale.level(of: $0.confidence) >= scale.settings.verbatim
  }

  /// The heights of the lines with a word on them, lowest first.
  private(set) lazy var wordHeights = lines.indices.compactMap { line in
    byteRange(ofLine: line).count >= Self.shortestWord ? lines[line].box?.height : nil
  }.sorted()

  /// Whether much of the text is scraps read from the weave, among which a short word proves nothing.
  private(set) lazy var isCluttered: Bool = {
    let scraps = lineTokens.count(where: isScrap)
    return scraps >= Self.fewestScraps && scraps * Self.linesPerScrap >= lines.count
  }()

  private(set) lazy var mentionsCare = lines.indices.contains(where: isCareText(line:))

  /// Whether the text names the parts of a shoe.
  private(set) lazy var namesFootwear = tokens.indices.contains { has(Self.shoeParts, at: $0) }

  init(_ lines: [TextLine], scale: Legibility) {
    let tokenizer = Tokenizer(lines)
    self.lines = lines
    self.scale = scale
    bytes = tokenizer.bytes
    tokens = tokenizer.tokens
    lineTokens = tokenizer.lineTokens
    owners = tokenizer.owners
  }

  convenience init(_ line: String) {
    self.init(
      [TextLine(text: line)], scale: Legibility(of: Transcript(text: ""), settings: LegibilitySettings()))
  }

  subscript(token: Int) -> ArraySlice<UInt8> { bytes[tokens[token].bytes] }

  /// The bytes of some tokens.
  subscript(range: Range<Int>) -> ArraySlice<UInt8> { bytes[byteRange(ofTokens: range)] }

  /// Whether there is such a token, and it is one of some words.
  func has(_ words: Lexicon<Void>, at token: Int) -> Bool {
    tokens.indices.contains(token) && words.contains(self[token])
  }

  /// The token's folded text; empty before the first token and after the last.
  func word(_ token: Int) -> String {
    tokens.indices.contains(token) ? String(decoding: self[token], as: UTF8.self) : ""
  }

  /// The value of a token of a few digits.
  func number(_ token: Int) -> Int? {
    guard tokens.indices.contains(token), tokens[token].kind == .digits,
      tokens[token].bytes.count <= Self.longestNumber
    else { return nil }
    return self[token].decimalValue
  }

  /// What stands before a token; past the last one, a line break.
  func marks(before token: Int) -> Marks { token < tokens.count ? tokens[token].before : .newline }

  func startsLine(_ token: Int) -> Bool { marks(before: token).contains(.newline) }

  func token(at offset: Int) -> Int { Int(owners[offset]) }

  /// Whether a token begins or ends at this byte.
  func isBoundary(_ offset: Int) -> Bool {
    offset == 0 || offset == bytes.count || owners[offset - 1] != owners[offset]
  }

  func isWholeWords(_ range: Range<Int>) -> Bool {
    isBoundary(range.lowerBound) && isBoundary(range.upperBound)
  }

  /// The tokens that a range of bytes, which must not be empty, touches.
  func tokenRange(of range: Range<Int>) -> Range<Int> {
    token(at: range.lowerBound)..<token(at: range.upperBound - 1) + 1
  }

  func byteRange(ofTokens range: Range<Int>) -> Range<Int> {
    guard !range.isEmpty else { return 0..<0 }
    return tokens[range.lowerBound].bytes.lowerBound..<tokens[range.upperBound - 1].bytes.upperBound
  }

  func byteRange(ofLine line: Int) -> Range<Int> { byteRange(ofTokens: lineTokens[line]) }

  func line(at offset: Int) -> Int { tokens[token(at: offset)].line }

  /// The lines that a range of bytes, which must not be empty, touches.
  func lineRange(of range: Range<Int>) -> ClosedRange<Int> {
    line(at: range.lowerBound)...line(at: range.upperBound - 1)
  }

  /// The lines that some tokens, of which there must be one or more, stand on.
  func lineRange(ofTokens range: Range<Int>) -> ClosedRange<Int> {
    tokens[range.lowerBound].line...tokens[range.upperBound - 1].line
  }

  /// Whether a mark follows any token, as `%` does on a tag with shares.
  func hasMark(_ mark: Marks) -> Bool { tokens.contains { $0.after.contains(mark) } }

  func hasLowercase(in range: Range<Int>) -> Bool { range.contains { tokens[$0].hasLowercase } }

  /// The tokens as the reader gave them, with their case and punctuation.
  func asRead(_ range: Range<Int>) -> String {
    var text = ""
    for line in lineRange(ofTokens: range) {
      let part = lineTokens[line].clamped(to: range)
      guard !part.isEmpty else { continue }
      let start = tokens[part.lowerBound].characters.lowerBound
      let end = tokens[part.upperBound - 1].characters.upperBound
      if !text.isEmpty { text += " " }
      text += lines[line].text.dropFirst(start).prefix(end - start)
    }
    return text
  }

  private func isScrap(line tokens: Range<Int>) -> Bool {
    byteRange(ofTokens: tokens).count <= Self.longestScrap && (tokens.isEmpty || hasLowercase(in: tokens))
  }
}

extension Sequence<UInt8> {
  /// The value of a few ASCII digits.
  var decimalValue: Int { reduce(0) { $0 * 10 + Int($1 - UInt8(ascii: "0")) } }
}

extension ArraySlice<UInt8> {
  /// The bytes after a folded word, or all of them if they begin otherwise.
  func without(prefix: String) -> ArraySlice<UInt8> {
    starts(with: prefix.utf8) ? dropFirst(prefix.utf8.count) : self
  }
}
