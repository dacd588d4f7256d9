extension Blend {
  /// The key of a label such as `70 rayon; 30 nylon`, `30% Polyamide, 70% Viscose` or `Cotton 100%`.
  static func key(for label: String) -> String {
    let text = TagText(label)
    let numbers = text.tokens.indices.filter { text.number($0) != nil }
    let hasFractions = numbers.contains { text.tokens[$0].before == .point && text.number($0 - 1) != nil }
    guard let last = numbers.last, !hasFractions else { return label.folded }
    let nameComesFirst = last == text.tokens.count - 1
    let edges = [-1] + numbers + [text.tokens.count]
    let components = numbers.indices.map { index in
      let edge = nameComesFirst ? index : index + 1
      let range = text.byteRange(ofTokens: edges[edge] + 1..<edges[edge + 1])
      let unknown = Fibre(stringLiteral: String(decoding: text.bytes[range], as: UTF8.self))
      return Component(
        percent: text.number(numbers[index]), fibre: Fibre.mentions(in: text, range).first?.value ?? unknown)
    }
    return Blend(components: components.sorted { $0.fibre?.name ?? "" < $1.fibre?.name ?? "" }).description
  }
}
