/// Words that say nothing of a brand by themselves.
enum Vocabulary {
  /// Words that tags print for their own sake, such as care instructions and colours.
  static let tagWords = Lexicon(listing: Embedded.tagWordsTXT)

  private static let ordinaryNames = Lexicon(listing: Embedded.ordinaryNamesTXT)

  /// Whether a folded name could stand on a tag without meaning the brand.
  static func isOrdinary(_ name: ArraySlice<UInt8>) -> Bool {
    name.count <= 3 || name.allSatisfy(\.isDigit) || ordinaryNames.contains(name) || tagWords.contains(name)
      || Country.names[name] != nil || Fibre.names[name] != nil
  }
}
