/// The kinds of part under which a care label lists fibres.
enum GarmentPart {
  case main, minor

  private static let headings = Lexicon<GarmentPart>([
    """
    shell|body|self|outer|outershell|main|face|corps|tronc|extérieur|exterior|cuerpo|corpo|oberstoff
    obermaterial|面料
    """: .main,
    """
    lining|linings|lined|liner|doublure|forro|futter|fodera|voering|rib|ribbing|trim|garniture|contrast|pocket|pockets
    pocketing|filling|fill|filler|padding|insulation|relleno|collar|cuffs|gusset|crotch|panels|inset|sleeves
    hood|里料
    """: .minor,
  ])
  private static let misreadHeadings = LooseLexicon(headings, tolerance: 0.2)
  /// More bytes than two lines of headings have.
  private static let reach = 48
  /// How many bytes before a share are searched for a misread heading.
  private static let misreadReach = 12
  /// Words after which a part is no heading, as in `EXCLUSIVE OF TRIM`.
  private static let exclusions = Lexicon(listing: "of|excluding|de")

  static func isMinorNamed(onLine line: Int, in text: TagText) -> Bool {
    text.lineTokens[line].contains { headings[text[$0]] == .minor }
  }

  /// Whether a share's line ends with the word for a lining, as `100% ACETATE LINING` does.
  static func isLining(after share: FibreShare, in text: TagText) -> Bool {
    guard let last = text.lineTokens[share.line].last, last > 0 else { return false }
    return ["lining", "lined"].contains(text.word(last)) && text.tokens[last].after == .newline
      && Fibre.names.contains(text[last - 1])
      && text.tokens[last].before == .space
  }

  /// The part that is named after byte `start`, on a share's line or the line before.
  init?(before share: FibreShare, from start: Int, in text: TagText) {
    let bytes = text.bytes[start..<max(start, share.range.lowerBound)].suffix(Self.reach)
    func isHeading(_ match: Lexicon<GarmentPart>.Match) -> Bool {
      let token = text.token(at: match.range.lowerBound)
      let isNear = text.tokens[token].line >= share.line - 1
      return isNear && text.isWholeWords(match.range) && !text.has(Self.exclusions, at: token - 1)
    }
    var found = Self.headings.matches(in: bytes, where: isHeading)
    if found.isEmpty {
      let loose = Self.misreadHeadings.matches(in: bytes.suffix(Self.misreadReach))
      found = loose.filter { isHeading($0) && !Vocabulary.isTagWord(text.bytes[$0.range]) }
    }
    guard let first = found.first, let last = found.last else { return nil }

    // `BODY LINING` is a lining, but `SHELL/LINING` and `BODY AND TRIM` include the main part.
    let token = text.token(at: last.range.lowerBound)
    let isList = text.marks(before: token) != .space || text.word(token - 1) == "and"
    let isOneLine = text.line(at: first.range.lowerBound) == text.tokens[token].line
    self = isList && isOneLine ? first.value : last.value
  }
}
