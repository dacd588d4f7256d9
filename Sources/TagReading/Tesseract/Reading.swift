/// What Tesseract made of one strip.
struct Reading {
  struct Symbol {
    var character: Character
    /// From 0 to 1.
    var confidence: Double
  }

  var symbols: [Symbol] = []

  var text: String { String(symbols.map(\.character)) }

  /// The mean confidence in what was printed, or 0 with nothing.
  var confidence: Double {
    let printed = symbols.filter { $0.character != " " }
    return printed.reduce(0) { $0 + $1.confidence } / Double(max(printed.count, 1))
  }

  /// The number of letters and digits.
  var length: Int { symbols.count { $0.character.isLetter || $0.character.isNumber } }

  /// How much text this reading is worth: sure letters count for it, and doubtful ones and stray marks against.
  var evidence: Double {
    symbols.reduce(0) { sum, symbol in
      if symbol.character == " " { return sum }
      let isText = symbol.character.isLetter || symbol.character.isNumber || symbol.character == "%"
      let worth = (symbol.confidence - knob("floor", 0.6)) / (1 - knob("floor", 0.6))
      return sum + (isText ? worth : min(worth, 0))
    }
  }
}
