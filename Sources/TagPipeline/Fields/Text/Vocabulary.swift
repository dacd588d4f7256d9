/// Words that say nothing of a brand by themselves.
enum Vocabulary {
  private static let tagWords = Lexicon(listing: Embedded.tagWordsTXT)
  private static let ordinaryNames = Lexicon(listing: Embedded.ordinaryNamesTXT)

  /// Whether tags print a folded word for its own sake: a care instruction, a colour, a fibre or a country.
  static func isTagWord(_ word: ArraySlice<UInt8>) -> Bool {
    tagWords.contains(word) || Country.names[word] != nil || Fibre.names[word] != nil
  }

  /// Whether a folded name could stand on a tag without meaning the brand.
  static func isOrdinary(_ name: ArraySlice<UInt8>) -> Bool {
    name.count <= 3 || name.allSatisfy(\.isDigit) || ordinaryNames.contains(name) || isTagWord(name)
  }
}
