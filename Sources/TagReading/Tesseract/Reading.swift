/// What Tesseract made of one strip.
struct Reading {
  struct Symbol {
    var character: Character
    /// From 0 to 1.
    var confidence: Double

    var isAlphanumeric: Bool { character.isLetter || character.isNumber }

    /// How much of a perfect letter it is worth: a doubtful symbol counts against, and punctuation never for.
    var worth: Double {
      let worth = (confidence - breakEven) / (1 - breakEven)
      return isAlphanumeric || character == "%" ? worth : min(worth, 0)
    }
  }

  /// The fewest letters and digits that count as a line, and as a long one.
  static let shortestLine = 3
  private static let longLine = 10

  /// The confidence at which a symbol counts neither way.
  private static let breakEven = 0.55
  private static let longTextConfidence = 0.65
  private static let shortTextConfidence = 0.72
  private static let textEvidence = 2.0
  private static let sureConfidence = 0.85
  private static let doubtfulSymbol = 0.4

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
  /// How many perfect letters the reading is worth.
  let evidence: Double

  init(symbols: [Symbol] = []) {
    self.symbols = symbols
    printed = symbols.filter { $0.character != " " }
    confidence = printed.map(\.confidence).mean
    length = symbols.count(where: \.isAlphanumeric)
    evidence = printed.map(\.worth).reduce(0, +)
  }

  var text: String { String(symbols.map(\.character)) }

  /// Whether this is more than fabric or upside-down letters ever give.
  var isText: Bool {
    let leastConfidence = length >= Self.longLine ? Self.longTextConfidence : Self.shortTextConfidence
    return confidence > leastConfidence && evidence > Self.textEvidence
  }

  /// Whether another look would be wasted.
  var isSure: Bool {
    guard confidence > Self.sureConfidence, length >= Self.shortestLine else { return false }
    return !symbols.contains { $0.confidence < Self.doubtfulSymbol && $0.isAlphanumeric }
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
