/// What Tesseract made of one strip.
struct Reading {
  struct Symbol {
    var character: Character
    /// From 0 to 1.
    var confidence: Double

    var isAlphanumeric: Bool { character.isLetter || character.isNumber }

    /// 1 for a certain letter or digit, and negative for a doubtful one. Punctuation can only count against.
    var evidence: Double {
      let scaled = (confidence - neutralConfidence) / (1 - neutralConfidence)
      return isAlphanumeric || character == "%" ? scaled : min(scaled, 0)
    }
  }

  /// The fewest letters and digits that count as a line, and as a long one.
  static let shortestLine = 3
  private static let longLine = 10

  /// The confidence at which a symbol counts neither way.
  private static let neutralConfidence = 0.55
  private static let longTextConfidence = 0.65
  private static let shortTextConfidence = 0.72
  private static let leastTextEvidence = 2.0
  private static let sureConfidence = 0.85
  private static let doubtfulConfidence = 0.4

  /// The punctuation that may open and close a line.
  private static let openers = "($#€£"
  private static let closers = "%).,:/&+®"

  let symbols: [Symbol]
  /// The symbols without the spaces.
  let printed: [Symbol]
  /// The mean confidence in what is printed, or 0 with nothing.
  let confidence: Double
  /// The number of letters and digits.
  let length: Int
  /// The amount of text, weighted by confidence: "WOOL" has 4 at confidence 1, 2 at 0.775, and 0 at 0.55.
  let evidence: Double

  init(symbols: [Symbol] = []) {
    self.symbols = symbols
    printed = symbols.filter { $0.character != " " }
    confidence = printed.map(\.confidence).mean
    length = symbols.count(where: \.isAlphanumeric)
    evidence = printed.map(\.evidence).reduce(0, +)
  }

  var text: String { String(symbols.map(\.character)) }

  /// Whether this is more than fabric or upside-down letters ever give.
  var isText: Bool {
    let leastConfidence = length >= Self.longLine ? Self.longTextConfidence : Self.shortTextConfidence
    return confidence > leastConfidence && evidence > Self.leastTextEvidence
  }

  /// Whether a retry would be wasted.
  var isSure: Bool {
    guard confidence > Self.sureConfidence, length >= Self.shortestLine else { return false }
    return !symbols.contains { $0.confidence < Self.doubtfulConfidence && $0.isAlphanumeric }
  }

  /// Without the marks that specks, stitches and frames leave at the ends of a line.
  var trimmed: Reading {
    let start = symbols.firstIndex { $0.isAlphanumeric || Self.openers.contains($0.character) }
    let end = symbols.lastIndex { $0.isAlphanumeric || Self.closers.contains($0.character) }
    guard let start, let end, start <= end else { return Reading() }
    return Reading(symbols: Array(symbols[start...end]))
  }

  /// With every confidence multiplied by `factor`.
  func discounted(by factor: Double) -> Reading {
    Reading(symbols: symbols.map { Symbol(character: $0.character, confidence: $0.confidence * factor) })
  }
}
