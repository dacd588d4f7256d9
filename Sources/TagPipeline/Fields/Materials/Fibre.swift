/// A textile fibre.
struct Fibre: Hashable, ExpressibleByStringLiteral {
  /// The US generic name.
  let name: String

  init(stringLiteral name: String) { self.name = name }

  /// The fibres by their names in the languages of care labels.
  static let names = lexicon { [$0[0]] + $0.list(1) }
  /// The fibres by the codes of European labels, such as `CO` and `PES`.
  static let codes = lexicon { $0.list(2) }

  /// The fibres named in some bytes of a tag.
  static func mentions(in text: TagText, _ range: Range<Int>) -> [Lexicon<Fibre>.Match] {
    let found = names.matches(in: text.bytes[range]) { isMention($0, in: text) }
    // `Bamboo viscose` is rayon.
    return found.indices.compactMap { index in
      found[index].value == "bamboo" && found[(index + 1)...].first?.value == "rayon" ? nil : found[index]
    }
  }

  /// The shorter a name, the likelier it lies in another word by chance; Chinese has no words to tell by.
  private static func isMention(_ match: Lexicon<Fibre>.Match, in text: TagText) -> Bool {
    guard text.bytes[match.range.lowerBound].isLetter else { return true }
    guard text.tokenRange(of: match.range).count == 1 else {
      return match.length > 5 && text.isWholeWords(match.range)
    }
    let (starts, ends) = (text.isBoundary(match.range.lowerBound), text.isBoundary(match.range.upperBound))
    switch match.length {
    case 6...: return true
    case 5: return starts || ends
    case 4 where match.value == "wool": return ends
    default: return starts && ends
    }
  }

  private static func lexicon(of spellings: (EmbeddedTable.Row) -> [String]) -> Lexicon<Fibre> {
    EmbeddedTable(Embedded.fibresTXT).reduce(into: Lexicon()) { lexicon, row in
      for spelling in spellings(row) { lexicon.insert(spelling.foldedBytes, Fibre(stringLiteral: row[0])) }
    }
  }
}
