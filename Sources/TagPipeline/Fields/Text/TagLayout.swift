import Transcript

extension TagText {
  /// How far up and down the reading order a neighbour is sought, which keeps the search linear.
  private static let neighbourhood = 40

  /// The reader's confidence in some tokens: that of their lines, or of their characters where that is lower.
  func confidence(in range: Range<Int>) -> Double {
    var (ofLines, ofCharacters, count) = (0.0, 0.0, 0.0)
    for token in tokens[range] {
      let line = lines[token.line]
      let percents = line.characterConfidences[
        token.characters.clamped(to: line.characterConfidences.indices)]
      let length = Double(token.characters.count)
      ofLines += line.confidence * length
      ofCharacters += percents.reduce(0) { $0 + Double($1) / 100 } + length - Double(percents.count)
      count += length
    }
    let confidence = min(ofLines, ofCharacters) / count
    return confidence > 0 ? min(confidence, 1) : 0
  }

  /// The line's height as a share of the tallest word's, at most 1; recorded lines are all alike.
  func prominence(ofLine line: Int) -> Double {
    guard let height = lines[line].box?.height, let tallest = wordHeights.last, height < tallest else {
      return 1
    }
    return max(0, height / tallest)
  }

  /// Whether a line is at least so many times as tall as the tag's middling one; a recorded line always is.
  func isLine(_ line: Int, tallerBy factor: Double) -> Bool {
    guard let height = lines[line].box?.height, !wordHeights.isEmpty else { return true }
    return height >= factor * wordHeights[(wordHeights.count - 1) / 2]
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
    return words.contains(self[tokens[previous].before == .apostrophe ? previous - 1 : previous])
  }

  /// The next token along the same row of the photo, which the reader may have put in another line.
  func token(rightOf token: Int) -> Int? {
    guard startsLine(token + 1) else { return token + 1 }
    return nearest(to: token) { along, down in abs(down) < 0.6 && along > 0 && along < 12 ? along : nil }
  }

  /// The token that stands under this one on the photo, as a value stands under its heading.
  func token(below token: Int) -> Int? {
    nearest(to: token) { along, down in down > 0.6 && down < 3 && abs(along) < 1.2 ? down + abs(along) : nil }
  }

  /// The token of another line at the least `distance`, which is given offsets in line heights.
  private func nearest(to token: Int, distance: (_ along: Double, _ down: Double) -> Double?) -> Int? {
    guard var origin = lines[tokens[token].line].box, let center = center(of: token) else { return nil }
    origin.center = center
    var best: (token: Int, distance: Double)?
    for other in (token - Self.neighbourhood..<token + Self.neighbourhood).clamped(to: tokens.indices) {
      guard tokens[other].line != tokens[token].line, let point = self.center(of: other) else { continue }
      let offset = origin.offset(of: point)
      if let length = distance(offset.along / origin.height, offset.down / origin.height),
        length < best?.distance ?? .infinity
      {
        best = (other, length)
      }
    }
    return best?.token
  }

  /// Where a token stands, if its line's characters are evenly spaced.
  private func center(of token: Int) -> TextBox.Point? {
    let (line, characters) = (tokens[token].line, tokens[token].characters)
    guard let box = lines[line].box, let last = tokens[lineTokens[line]].last else { return nil }
    let middle = Double(characters.lowerBound + characters.upperBound) / 2
    return box.point(along: (middle / Double(last.characters.upperBound) - 0.5) * box.width, down: 0)
  }
}
