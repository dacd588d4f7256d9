/// A textile fibre.
struct Fibre: Hashable, ExpressibleByStringLiteral {
  /// A name of a fibre, as found on a tag.
  typealias Mention = Lexicon<Fibre>.Match

  /// The US generic name.
  let name: String

  init(stringLiteral name: String) { self.name = name }

  /// What stands for a fibre that the tag names only to say that the garment looks like it.
  static let imitation: Fibre = "imitation"

  /// The fibres by their names in the languages of care labels.
  static let names = lexicon { [$0[Column.name]] + $0.list(Column.otherNames) + $0.list(Column.broadNames) }
  /// The fibres by the codes of European labels, such as `CO` and `PES`.
  static let codes = lexicon { $0.list(Column.codes) }
  static let misreadNames = LooseLexicon(names, tolerance: 0.3)
  /// Trade names, sources and families, which give way to a name beside them: `TENCEL MODAL` is modal.
  private static let broadNames = lexicon { $0.list(Column.broadNames) }

  private static let tradeMarks = Lexicon(listing: "TM|R|brand")
  private static let kindsOfRayon: [Fibre] = ["modal", "lyocell", "cupro"]
  /// From this length on, a name counts even inside a word.
  private static let unmistakableLength = 6

  /// The columns of fibres.txt.
  private enum Column {
    static let name = 0
    static let otherNames = 1
    static let codes = 2
    static let broadNames = 3
  }

  /// The fibres named in some bytes of a tag.
  static func mentions(in text: TagText, _ range: Range<Int>) -> [Mention] {
    var mentions: [Mention] = []
    for var mention in names.matches(in: text.bytes[range], where: { isMention($0, in: text) }) {
      if FibreImitation.isMeant(by: mention, in: text) { mention.value = .imitation }
      if let previous = mentions.last, givesWay(previous, to: mention, in: text) { mentions.removeLast() }
      mentions.append(mention)
    }
    return mentions
  }

  private static func givesWay(_ first: Mention, to next: Mention, in text: TagText) -> Bool {
    guard first.value != next.value,
      text.line(at: first.range.lowerBound) == text.line(at: next.range.lowerBound)
    else { return false }
    let gap = text.bytes[first.range.upperBound..<next.range.lowerBound]
    guard !gap.contains(where: \.isDigit) else { return false }
    // `FAUX LEATHER (POLYURETHANE)` says what it really is, and so does `BAMBOO FIBRE VISCOSE`.
    if first.value == .imitation || (first.value == "bamboo" && next.value == "rayon") { return true }
    let isAdjacent = gap.isEmpty || tradeMarks.contains(gap)
    let marks = text.tokens[text.token(at: next.range.lowerBound)].before
    guard isAdjacent, marks.isSubset(of: [.space, .trademark, .opening]) else { return false }
    let isKindOfRayon = first.value == "rayon" && kindsOfRayon.contains(next.value)
    return isKindOfRayon || broadNames.contains(text.bytes[first.range])
  }

  /// The shorter a name, the likelier it lies in another word by chance; Chinese has no words to tell by.
  private static func isMention(_ match: Mention, in text: TagText) -> Bool {
    guard text.bytes[match.range.lowerBound].isLetter else { return true }
    guard text.tokenRange(of: match.range).count == 1 else {
      return match.length >= unmistakableLength && text.isWholeWords(match.range)
    }
    let starts = text.isBoundary(match.range.lowerBound)
    let ends = text.isBoundary(match.range.upperBound)
    switch match.length {
    case unmistakableLength...: return true
    case unmistakableLength - 1: return starts || ends
    case "wool".utf8.count where match.value == "wool": return ends
    default: return starts && ends
    }
  }

  private static func lexicon(of spellings: (EmbeddedTable.Row) -> [String]) -> Lexicon<Fibre> {
    Lexicon(
      table: Embedded.fibresTXT, meaning: { Fibre(stringLiteral: $0[Column.name]) }, spellings: spellings)
  }
}
