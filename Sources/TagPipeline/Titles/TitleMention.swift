/// A spelling of a brand in a title, which may or may not mean that the garment is of that brand.
struct TitleMention {
  let spelling: BrandSpellings.Spelling
  /// The indices of its words.
  let range: Range<Int>

  var entry: Int { spelling.entry }
  var start: Int { range.lowerBound }
  var end: Int { range.upperBound }
}

extension TitleText {
  /// The catalog's spellings in the title, the leftmost and longest of any that overlap.
  func mentions(in catalog: Catalog) -> [TitleMention] {
    var mentions: [TitleMention] = []
    var index = 0
    while index < count {
      let mention = match(catalog.spellings.lexicon, from: index).map {
        TitleMention(spelling: $0.value, range: index..<$0.end)
      }
      if let mention, canStart(mention) {
        mentions.append(mention)
        index = mention.end
      } else {
        index += 1
      }
    }
    return mentions
  }

  /// An ordinary name can be the tail of a code or another name; "2Nike" and "NewH&M" only lack a space.
  private func canStart(_ mention: TitleMention) -> Bool {
    guard gap(before: mention.start) == .glued else { return true }
    return mention.spelling.isOrdinary
      ? OrdinaryName.isInitials(mention, in: self) : self[mention.start].count > 1
  }
}
