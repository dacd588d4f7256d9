import Foundation
import Transcript

/// The characters decoded from one strip of text, each with its runner-up.
struct LineReading {
  /// A symbol that the model weighs at one step along the strip; the blank is the empty string.
  struct Guess {
    var symbol: String
    var probability: Double
  }

  private struct Glyph {
    var best: Guess
    var runnerUp: Guess?
  }

  private static let mostAlternatives = 3
  /// Another reading that disagrees counts as at least this sure, so that a poor one cannot sink a good one.
  private static let leastDisagreeingConfidence = 0.5

  private var glyphs: [Glyph] = []
  /// The share of the steps that begin a character; near one, narrow and double letters get lost.
  let density: Double

  /// Greedy CTC (connectionist temporal classification) decoding of each step's guesses, which come likeliest first.
  ///
  /// Repeats merge unless a blank parts them: with _ for the blank, the steps "XX_XL" give "XXL".
  init(steps: [[Guess]]) {
    var previous = ""
    for guesses in steps {
      let symbol = guesses.first?.symbol ?? ""
      defer { previous = symbol }
      guard let best = guesses.first, !symbol.isEmpty else { continue }
      let glyph = Glyph(best: best, runnerUp: guesses.dropFirst().first)
      let isSecondSpace = symbol == " " && glyphs.last?.best.symbol == " "
      if symbol == previous || isSecondSpace {
        guard let last = glyphs.last, best.probability > last.best.probability else { continue }
        glyphs[glyphs.count - 1] = glyph
      } else if symbol != " " || !glyphs.isEmpty {
        glyphs.append(glyph)
      }
    }
    if glyphs.last?.best.symbol == " " { glyphs.removeLast() }
    density = Double(glyphs.count) / Double(max(1, steps.count))
  }

  var text: String { glyphs.map(\.best.symbol).joined() }

  /// The geometric mean of the characters' probabilities, which one doubtful character pulls down.
  var confidence: Double {
    let inked = glyphs.filter { $0.best.symbol != " " }
    guard !inked.isEmpty else { return 0 }
    let logarithms = inked.reduce(0) { $0 + log($1.best.probability) }
    return exp(logarithms / Double(inked.count))
  }

  /// The probability of the most doubtful letter or digit.
  var lowestProbability: Double { letters.map(\.best.probability).min() ?? 0 }

  var length: Int { glyphs.count }

  private var letters: [Glyph] { glyphs.filter { $0.best.symbol.allSatisfy { $0.isLetter || $0.isNumber } } }

  /// How much sure text there is: a certain letter or digit adds one, and an even guess nothing.
  var evidence: Double {
    letters.reduce(0) { $0 + 2 * $1.best.probability - 1 }
  }

  /// Each character's probability in percent; empty if combining marks make fewer characters than symbols.
  var characterConfidences: [Int] {
    glyphs.count == text.count ? glyphs.map { Int(($0.best.probability * 100).rounded()) } : []
  }

  /// The confidence given a second reading of the line; the surer of two that disagree would flatter it.
  func confidence(beside other: LineReading?) -> Double {
    guard let other, disagrees(with: other) else { return confidence }
    return (confidence + max(Self.leastDisagreeingConfidence, other.confidence)) / 2
  }

  /// The other reading, and those with one character changed for its runner-up, likeliest first.
  func alternatives(beside other: LineReading?) -> [TextLine.Alternative] {
    let ceiling = confidence(beside: other)
    var found = glyphs.indices.compactMap { index -> TextLine.Alternative? in
      guard let runnerUp = glyphs[index].runnerUp else { return nil }
      var symbols = glyphs.map(\.best.symbol)
      symbols[index] = runnerUp.symbol
      let odds = runnerUp.probability / glyphs[index].best.probability
      return TextLine.Alternative(text: symbols.joined(), confidence: ceiling * odds)
    }
    if let other, disagrees(with: other) {
      found.removeAll { $0.text == other.text }
      found.append(TextLine.Alternative(text: other.text, confidence: min(ceiling, other.confidence)))
    }
    let ranked = found.filter { !$0.text.isEmpty }.sorted { $0.confidence > $1.confidence }
    return Array(ranked.prefix(Self.mostAlternatives))
  }

  private func disagrees(with other: LineReading) -> Bool {
    letters.map(\.best.symbol) != other.letters.map(\.best.symbol)
  }
}
