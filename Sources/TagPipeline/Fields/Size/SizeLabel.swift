/// The word that says whose size a value is.
enum SizeLabel {
  case us, plain, age, foreign
  /// A code that heads a column of sizes but has other meanings too, so its own value is never claimed.
  case column

  /// A label as it stands on a tag.
  struct Occurrence {
    let kind: SizeLabel
    let tokens: Range<Int>
  }

  static let words = Lexicon<SizeLabel>([
    """
    US|USA|US size|USA size|size US|US men|US mens|US women|US womens|US wns|US wmns|US/CA|US/CAN|USA/CAN
    CA/US|CAN/US|US youth|US kids
    """: .us,
    "size|sz|s1ze|slze|stze|5ize|taille|talla|taglia|tg|tamanho|größe|gr|maat|サイズ|尺码": .plain,
    "age": .age,
    "UK|GB|EU|EUR|euro|FR|IT|MX|MEX|JP|JPN|AU|AUS|INT": .foreign,
    "F|DE|D|I|ES|E|J|CN|CHN|BR|RU|KR|CA|CAN|CM|asia|JP CHN|MM|BRA": .column,
  ])

  /// Words after which a country is a place, and no size system.
  private static let placeLeads = Lexicon(listing: "in|the|made in|of|en|aux")

  /// Whether it names a country's system, as the headings of a size table do.
  var isRegion: Bool { self != .plain && self != .age }

  /// The labels of a tag in reading order, where `MADE IN USA` is none.
  static func occurrences(in text: TagText) -> [Occurrence] {
    let found = text.phrases(in: words) { match in
      guard text.lineRange(of: match.range).count == 1 else { return false }
      let first = text.token(at: match.range.lowerBound)
      let isPlace = match.value.isRegion && text.has(placeLeads, at: first - 1)
      // Italian shortens `taglia` to what is French for XL.
      let isExtraLarge =
        text.word(first) == "tg"
        && !(text.startsLine(first) && text.number(first + 1) != nil && !text.startsLine(first + 1))
      return text.tokens[first].before != .apostrophe && !isPlace && !isExtraLarge
    }
    return found.map { match in
      let tokens = text.tokenRange(of: match.range)
      let isForShoes = match.value == .us && namesWearer(tokens.upperBound, in: text)
      let end = isForShoes ? tokens.upperBound + 1 : tokens.upperBound
      return Occurrence(kind: match.value, tokens: tokens.lowerBound..<end)
    }
  }

  /// Whether a token is the letter for men or women in `US M 9`, and unlike that of `US M 8-10`.
  private static func namesWearer(_ token: Int, in text: TagText) -> Bool {
    guard ["m", "w"].contains(text.word(token)), !text.startsLine(token),
      text.marks(before: token + 1).isSubset(of: [.space, .colon]),
      let size = text.sizeExpression(at: token + 1)
    else { return false }
    return Double(size.size).map(ShoeRow.usSizes.contains) ?? false
  }
}
