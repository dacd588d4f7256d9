/// Words that say nothing of a brand by themselves.
enum Vocabulary {
  /// What a word does on a tag; each is a heading of tag-words.txt.
  enum Role: String {
    /// It belongs to a care instruction, a warning or a statement of fact, and to no name.
    case instruction
    /// The beginning of such a word, in a language that has many endings.
    case stem
    /// It belongs to an address, a firm's legal name or a supplier's trade mark.
    case trade
    /// It joins the words of a sentence.
    case grammar
    /// It describes a garment, and may be part of a name.
    case description
    /// It follows the name of a maker of clothes.
    case house
    /// It is common in slogans, and in names too.
    case everyday
  }

  static let words = lexicon { $0 != .stem }
  static let stems = lexicon { $0 == .stem }
  private static let ordinaryNames = Lexicon(listing: Embedded.ordinaryNamesTXT)
  private static let rows = EmbeddedTable(Embedded.tagWordsTXT)
  /// So few letters could be a code or initials of anything.
  static let longestInitials = 3

  /// Whether tags print a folded word for its own sake: a care instruction, a colour, a fibre or a country.
  static func isTagWord(_ word: ArraySlice<UInt8>) -> Bool {
    if let role = words[word], role != .everyday { return true }
    return Country.names.contains(word) || Fibre.names.contains(word)
  }

  /// Whether a folded name could stand on a tag without meaning the brand.
  static func isOrdinary(_ name: ArraySlice<UInt8>) -> Bool {
    name.count <= longestInitials || name.allSatisfy(\.isDigit) || ordinaryNames.contains(name)
      || isTagWord(name)
  }

  /// What a folded word does on a tag; `nil` for one that could only be a name.
  static func role(of word: ArraySlice<UInt8>) -> Role? {
    if let role = words[word] { return role }
    if stems.longestMatch(startOf: word) != nil { return .instruction }
    let isFact = Fibre.names.contains(word) || Country.names.contains(word) || Country.regions.contains(word)
    return isFact ? .description : nil
  }

  private static func lexicon(of isWanted: (Role) -> Bool) -> Lexicon<Role> {
    var lexicon = Lexicon<Role>()
    var role = Role.instruction
    for row in rows {
      if row[0].hasPrefix("["), let heading = Role(rawValue: row[0].folded) {
        role = heading
      } else if isWanted(role) {
        for word in row.list(0) { lexicon.insert(word.foldedBytes, role) }
      }
    }
    return lexicon
  }
}
