import Transcript

/// One reader's confidences, put on the scale on which `LegibilitySettings` cuts.
struct Legibility {
  private static let lowStep = 0.3
  private static let middleStep = 0.5
  /// A step arrives as a `Float`, and so is not exact.
  private static let stepError = 1e-6

  let settings: LegibilitySettings
  private let isTyped: Bool
  private let isStepped: Bool

  /// A reader has three steps if every line is on one of them.
  init(of transcript: Transcript, settings: LegibilitySettings) {
    self.settings = settings
    isTyped = transcript.isTyped == true
    isStepped = transcript.lines.allSatisfy { $0.confidence == 1 || Self.isLowerStep($0.confidence) }
  }

  /// However sure a reader is, it may have misread or missed something, so only typed text reaches 1.
  func level(of confidence: Double) -> Double {
    if isTyped { return confidence }
    guard isStepped else { return min(confidence, settings.steps.high) }
    if confidence > Self.middleStep + Self.stepError { return settings.steps.high }
    if confidence > Self.lowStep + Self.stepError { return settings.steps.middle }
    return confidence > Self.lowStep - Self.stepError ? settings.steps.low : confidence
  }

  private static func isLowerStep(_ confidence: Double) -> Bool {
    abs(confidence - lowStep) < stepError || abs(confidence - middleStep) < stepError
  }
}

extension TagText {
  /// The reader's confidence in some tokens: that of their lines, or of their characters where that is lower.
  func confidence(in range: Range<Int>) -> Double {
    var ofLines = 0.0
    var ofCharacters = 0.0
    var count = 0.0
    for token in tokens[range] {
      let percents = characterConfidences(of: token)
      let length = Double(token.characters.count)
      let known = percents.reduce(0) { $0 + Double($1) / 100 }
      ofLines += lines[token.line].confidence * length
      // A character without a confidence of its own counts as sure.
      ofCharacters += known + length - Double(percents.count)
      count += length
    }
    let confidence = min(ofLines, ofCharacters) / count
    return confidence > 0 ? min(confidence, 1) : 0
  }

  /// The reader's confidence in the least sure character of some tokens; 1 where it gives none.
  func weakestCharacter(in range: Range<Int>) -> Double {
    let weakest = tokens[range].flatMap(characterConfidences(of:)).min() ?? 100
    return (Double(weakest) / 100).clamped(to: 0...1)
  }

  /// The confidence in some tokens, on the one scale for all readers.
  func legibility(of range: Range<Int>) -> Double { scale.level(of: confidence(in: range)) }

  /// Whether some tokens were read as surely as a setting asks.
  func isRead(_ range: Range<Int>, as cut: (LegibilitySettings) -> Double) -> Bool {
    legibility(of: range) >= cut(scale.settings)
  }

  private func characterConfidences(of token: Token) -> ArraySlice<Int> {
    let known = lines[token.line].characterConfidences
    return known[token.characters.clamped(to: known.indices)]
  }
}
