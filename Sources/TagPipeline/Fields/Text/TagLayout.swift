import Transcript

/// Where a tag's words stand, and how tall. A line without a box gives no evidence either way.
extension TagText {
  /// How far up and down the reading order a neighbour is sought, which keeps the search linear.
  private static let neighbourhood = 40
  /// How far a token may lie off a row, or beside a column, and still be in it, in line heights.
  private static let rowSlack = 0.6
  private static let columnSlack = 1.2
  /// How far along a row, or down a column, the next token may lie, in line heights.
  private static let rowReach = 12.0
  private static let columnReach = 3.0
  /// The most words of a phrase that is sought before a token.
  private static let longestPhrase = 3

  /// The line's height as a share of the tallest word's, at most 1.
  func prominence(ofLine line: Int) -> Double {
    guard let height = lines[line].box?.height, let tallest = wordHeights.last, height < tallest else {
      return 1
    }
    return max(0, height / tallest)
  }

  /// The line's height, with that of the tag's middling line as 1.
  func relativeHeight(ofLine line: Int) -> Double? {
    guard let height = lines[line].box?.height, !wordHeights.isEmpty else { return nil }
    return height / wordHeights[(wordHeights.count - 1) / 2]
  }

  /// Whether the tokens fill their lines.
  func fillsLines(_ range: Range<Int>) -> Bool {
    startsLine(range.lowerBound) && startsLine(range.upperBound)
  }

  /// Whether the word before or after the tokens on their line is one of a list; `MEN'S` counts as `MEN`.
  func hasNeighbour(of range: Range<Int>, in words: Lexicon<Void>) -> Bool {
    if !startsLine(range.upperBound), words.contains(self[range.upperBound]) { return true }
    guard !startsLine(range.lowerBound) else { return false }
    let previous = range.lowerBound - 1
    let isPossessive = tokens[previous].before == .apostrophe
    return words.contains(self[isPossessive ? previous - 1 : previous])
  }

  /// The longest of some phrases that ends right before a token, in whole words.
  func phrase<Value>(before token: Int, in phrases: Lexicon<Value>) -> Lexicon<Value>.Match? {
    for start in max(0, token - Self.longestPhrase)..<token {
      let range = byteRange(ofTokens: start..<token)
      if let value = phrases[bytes[range]] { return .init(value: value, range: range, length: range.count) }
    }
    return nil
  }

  /// The longest of some phrases that begins at a token and ends with a word.
  func phrase<Value>(at token: Int, in phrases: Lexicon<Value>) -> Lexicon<Value>.Match? {
    guard token < tokens.count else { return nil }
    return phrases.longestMatch(startOf: bytes[tokens[token].bytes.lowerBound...]) {
      isBoundary($0.range.upperBound)
    }
  }

  /// The phrases in whole words that pass the test, the leftmost and longest of any that overlap.
  func phrases<Value>(
    in phrases: Lexicon<Value>, where passes: (Lexicon<Value>.Match) -> Bool = { _ in true }
  ) -> [Lexicon<Value>.Match] {
    var found: [Lexicon<Value>.Match] = []
    var end = 0
    for token in tokens where token.bytes.lowerBound >= end {
      let match = phrases.longestMatch(in: bytes[...], from: token.bytes.lowerBound) {
        isBoundary($0.range.upperBound) && passes($0)
      }
      guard let match else { continue }
      found.append(match)
      end = match.range.upperBound
    }
    return found
  }

  /// The next token along the same row of the photo, which the reader may have put in another line.
  func token(rightOf token: Int) -> Int? {
    guard startsLine(token + 1) else { return token + 1 }
    return nearest(to: token) { along, down in
      let isInRow = abs(down) < Self.rowSlack && along > 0 && along < Self.rowReach
      return isInRow ? along : nil
    }
  }

  /// The token that stands under this one on the photo, as a value stands under its heading.
  func token(below token: Int) -> Int? {
    nearest(to: token) { along, down in
      let isInColumn = down > Self.rowSlack && down < Self.columnReach && abs(along) < Self.columnSlack
      return isInColumn ? down + abs(along) : nil
    }
  }

  /// The token of another line at the least `distance`, which is given offsets in line heights.
  private func nearest(to token: Int, distance: (_ along: Double, _ down: Double) -> Double?) -> Int? {
    guard var origin = lines[tokens[token].line].box, let center = center(of: token) else { return nil }
    origin.center = center

    var nearest: Int?
    var leastDistance = Double.infinity
    let neighbours = (token - Self.neighbourhood..<token + Self.neighbourhood).clamped(to: tokens.indices)
    for other in neighbours where tokens[other].line != tokens[token].line {
      guard let point = self.center(of: other) else { continue }
      let offset = origin.offset(of: point)
      guard let length = distance(offset.along / origin.height, offset.down / origin.height),
        length < leastDistance
      else { continue }
      nearest = other
      leastDistance = length
    }
    return nearest
  }

  /// Where a token stands, if its line's characters are evenly spaced.
  private func center(of token: Int) -> TextBox.Point? {
    let line = tokens[token].line
    let characters = tokens[token].characters
    guard let box = lines[line].box, let last = tokens[lineTokens[line]].last else { return nil }
    let middle = Double(characters.lowerBound + characters.upperBound) / 2
    let length = Double(last.characters.upperBound)
    return box.point(along: (middle - length / 2) / length * box.width, down: 0)
  }
}
