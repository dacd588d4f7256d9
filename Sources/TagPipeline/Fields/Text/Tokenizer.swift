import Transcript

/// Folds a transcript's lines into one run of bytes, and cuts that into tokens.
struct Tokenizer {
  /// A low guess, from which room is reserved.
  private static let bytesPerToken = 4
  /// The printable scalars below the combining accents, none of which joins another in a character.
  private static let wholeCharacters: ClosedRange<Unicode.Scalar> = " "..."\u{2FF}"

  private(set) var bytes: [UInt8] = []
  private(set) var tokens: [Token] = []
  /// The tokens of each line.
  private(set) var lineTokens: [Range<Int>] = []
  /// The token that each byte belongs to.
  private(set) var owners: [Int32] = []

  /// The token being read, which is not yet among `tokens`.
  private var current: Token?
  /// What has stood since the last letter or digit.
  private var marks = Marks.newline

  init(_ lines: [TextLine]) {
    let length = lines.reduce(0) { $0 + $1.text.utf8.count }
    bytes.reserveCapacity(length)
    owners.reserveCapacity(length)
    tokens.reserveCapacity(length / Self.bytesPerToken)
    lineTokens.reserveCapacity(lines.count)
    for line in lines { read(line.text) }
  }

  private mutating func read(_ line: String) {
    let first = tokens.count
    marks = .newline
    // Finding where characters end is slow, and most lines have one scalar in each.
    if line.unicodeScalars.allSatisfy(Self.wholeCharacters.contains) {
      var position = 0
      for scalar in line.unicodeScalars {
        read(scalar, character: position)
        position += 1
      }
    } else {
      for (position, character) in line.enumerated() {
        for scalar in character.unicodeScalars { read(scalar, character: position) }
      }
    }
    marks.insert(.newline)
    finishToken()
    lineTokens.append(first..<tokens.count)
  }

  @inline(__always)
  private mutating func read(_ scalar: Unicode.Scalar, character: Int) {
    let start = bytes.count
    guard Folding.append(scalar, to: &bytes) else {
      marks.insert(Marks(scalar))
      return
    }
    // An accent folds to nothing.
    guard bytes.count > start else { return }

    let kind = Token.Kind(of: bytes[start])
    if !marks.isEmpty || kind != current?.kind {
      finishToken()
      current = Token(
        kind: kind, line: lineTokens.count, bytes: start..<start, characters: character..<character,
        before: marks)
      marks = []
    }
    current?.extend(toByte: bytes.count, character: character + 1, isLowercase: scalar.isLowercaseASCII)
  }

  private mutating func finishToken() {
    guard var token = current else { return }
    token.after = marks
    for _ in token.bytes { owners.append(Int32(tokens.count)) }
    tokens.append(token)
    current = nil
  }
}

extension Token {
  fileprivate mutating func extend(toByte byteEnd: Int, character characterEnd: Int, isLowercase: Bool) {
    bytes = bytes.lowerBound..<byteEnd
    characters = characters.lowerBound..<characterEnd
    if isLowercase { hasLowercase = true }
  }
}

extension Token.Kind {
  fileprivate init(of foldedByte: UInt8) {
    if foldedByte.isLetter {
      self = .letters
    } else {
      self = foldedByte.isDigit ? .digits : .otherScript
    }
  }
}
