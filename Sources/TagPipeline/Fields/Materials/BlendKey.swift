extension Blend {
  /// The key of a label such as `70 rayon; 30 nylon`, `30% Polyamide, 70% Viscose` or `Cotton 100%`.
  static func key(for label: String) -> String {
    let text = TagText(label)
    let numbers = numbers(in: text)
    let hasOnlyTenths = numbers.allSatisfy { $0.count == 1 || text[$0.upperBound - 1].count == 1 }
    guard let last = numbers.last, hasOnlyTenths else { return label.folded }

    // The tokens before the first number, between each two, and after the last.
    let gapStarts = [0] + numbers.map(\.upperBound)
    let gapEnds = numbers.map(\.lowerBound) + [text.tokens.count]
    let gaps = zip(gapStarts, gapEnds).map { $0..<$1 }
    let nameComesFirst = last.upperBound == text.tokens.count
    let names = nameComesFirst ? gaps.dropLast() : gaps.dropFirst()

    let shares = zip(numbers, names).map { number, name in
      let digits = text[number].decimalValue
      let tenths = number.count == 1 ? digits * FibreShare.percent : digits
      return (tenths: tenths, fibre: fibre(named: name, in: text))
    }
    let byName = shares.sorted { $0.fibre.name < $1.fibre.name }
    return Blend(components: byName.map { Component(tenths: $0.tenths, fibre: $0.fibre) }).description
  }

  /// The fibre that some tokens name; one that is not listed goes by its folded spelling.
  private static func fibre(named tokens: Range<Int>, in text: TagText) -> Fibre {
    let listed = Fibre.mentions(in: text, text.byteRange(ofTokens: tokens)).first { $0.value != .imitation }
    return listed?.value ?? Fibre(stringLiteral: String(decoding: text[tokens], as: UTF8.self))
  }

  /// The tokens of each number: one, or two with a fraction.
  private static func numbers(in text: TagText) -> [Range<Int>] {
    var numbers: [Range<Int>] = []
    for token in text.tokens.indices where text.number(token) != nil {
      if text.tokens[token].before.isDecimalMark, numbers.last == token - 1..<token {
        numbers[numbers.count - 1] = token - 1..<token + 1
      } else {
        numbers.append(token..<token + 1)
      }
    }
    return numbers
  }
}
