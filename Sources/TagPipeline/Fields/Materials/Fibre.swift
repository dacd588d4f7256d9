/// A textile fibre.
struct Fibre: Hashable, ExpressibleByStringLiteral {
  /// The US generic name.
  let name: String

  init(stringLiteral name: String) { self.name = name }

  /// The fibres by their names in the languages of care labels.
  static let names = lexicon { [$0[0]] + $0.list(1) }
  /// The fibres by the codes of European labels, such as `CO` and `PES`.
  static let codes = lexicon { $0.list(2) }

  /// The fibres named in some bytes of a tag; a short name must be a whole word.
  static func mentions(in text: TagText, _ range: Range<Int>) -> [Lexicon<Fibre>.Match] {
    let found = names.matches(in: text.bytes[range]) { match in
      let (starts, ends) = (text.isBoundary(match.range.lowerBound), text.isBoundary(match.range.upperBound))
      let isOneWord = text.tokenRange(of: match.range).count == 1
      if !text.bytes[match.range.lowerBound].isLetter { return true }
      if match.length > 5 { return isOneWord || (starts && ends) }
      return isOneWord && ((starts && ends) || (match.value == "wool" && ends && match.length > 3) || (match.length == 5 && (starts || ends)))
    }
    // `Bamboo viscose` is rayon.
    return found.indices.compactMap { index in
      found[index].value == "bamboo" && found[(index + 1)...].first?.value == "rayon" ? nil : found[index]
    }
  }

  private static func lexicon(of spellings: (EmbeddedTable.Row) -> [String]) -> Lexicon<Fibre> {
    EmbeddedTable(Embedded.fibresTXT).reduce(into: Lexicon()) { lexicon, row in
      for spelling in spellings(row) { lexicon.insert(spelling.foldedBytes, Fibre(stringLiteral: row[0])) }
    }
  }
}
