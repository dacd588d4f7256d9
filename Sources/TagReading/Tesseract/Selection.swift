import Transcript

/// Non-maximum suppression: of attempts that overlap, the best becomes a line, and other readings of it its
/// alternatives.
enum Selection {
  private static let leastEvidence = 0.7
  /// What a line needs if it does not run in the direction of the others.
  private static let leastOffDirectionConfidence = 0.8
  /// Two attempts compete if this share of the worse lies in the better, or this share of the better in the worse.
  private static let shareOfWorse = 0.4
  private static let shareOfBetter = 0.6
  /// The share of a line that another attempt must cover to be an alternative reading of it.
  private static let sameLineShare = 0.7
  /// The share of its confidence that a smeared line loses, for Tesseract stays sure after a 6 has become like an 8.
  private static let blurPenalty = 0.25

  /// The best attempt at a line, with the other texts that were read there.
  private struct Choice {
    let best: Attempt
    var others: [Reading] = []

    func competes(with attempt: Attempt) -> Bool {
      attempt.box.share(within: best.box) > shareOfWorse
        || best.box.share(within: attempt.box) > shareOfBetter
    }

    mutating func consider(_ attempt: Attempt) {
      let text = attempt.reading.text
      let isNew = text != best.reading.text && !others.contains { $0.text == text }
      if isNew, best.box.share(within: attempt.box) > sameLineShare { others.append(attempt.reading) }
    }

    func line(sharpness: Double) -> TextLine {
      let factor = 1 - blurPenalty * (1 - sharpness)
      let reading = best.reading.discounted(by: factor)
      let alternatives = others.map {
        TextLine.Alternative(text: $0.text, confidence: min($0.confidence * factor, reading.confidence))
      }
      return TextLine(
        text: reading.text, confidence: reading.confidence, box: best.box.textBox,
        characterConfidences: reading.symbols.map { Int(($0.confidence * 100).rounded()) },
        alternatives: alternatives.sorted { $0.confidence > $1.confidence })
    }
  }

  /// No lines unless some attempt is plainly text, for the best of many readings of fabric always looks like a word.
  static func lines(from attempts: [Attempt], sharpness: (LineBox) -> Double) -> [TextLine] {
    let texts = attempts.filter(\.reading.isText)
    guard !texts.isEmpty else { return [] }
    var direction = ReadingDirection()
    for text in texts where !direction.opposes(text.box) {
      direction.vote(for: text.box, weight: text.reading.evidence)
    }

    let believable = attempts.filter { isBelievable($0, by: direction) }
    var choices: [Choice] = []
    for attempt in believable.sorted(by: { $0.reading.evidence > $1.reading.evidence }) {
      if let index = choices.firstIndex(where: { $0.competes(with: attempt) }) {
        choices[index].consider(attempt)
      } else {
        choices.append(Choice(best: attempt))
      }
    }
    return choices.map { $0.line(sharpness: sharpness($0.best.box)) }
  }

  private static func isBelievable(_ attempt: Attempt, by direction: ReadingDirection) -> Bool {
    let reading = attempt.reading
    if attempt.isLoneLetters { return reading.evidence > 0 }
    if direction.agrees(with: attempt.box) {
      return reading.length >= Reading.shortestLine && reading.evidence > leastEvidence
    }
    return reading.isText && reading.confidence > leastOffDirectionConfidence
  }
}
