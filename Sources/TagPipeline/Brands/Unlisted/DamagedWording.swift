/// Recognises a tag's wording that was misread, cut off or run together, and so looks like a name.
enum DamagedWording {
  /// From this length on, a word that is one letter off a tag's word is that word misread.
  private static let shortestWord = 6
  /// A longer word that holds a long instruction is several words run together, unlike `WASHINGTON`.
  private static let longestName = 10
  private static let misreadWords = LooseLexicon(Vocabulary.words, tolerance: 0.17)
  /// The share of a word's letters that known words must cover.
  private static let leastCover = 0.8

  static func explains(_ word: ArraySlice<UInt8>) -> Bool {
    word.count >= shortestWord && (isMisreadWord(word) || isMisreadFibre(word) || isRunTogether(word))
  }

  private static func isMisreadWord(_ word: ArraySlice<UInt8>) -> Bool {
    misreadWords.matches(in: word).contains { match in
      let isLongInstruction = match.value == .instruction && match.length > shortestWord
      if isLongInstruction, word.count > longestName { return true }
      return match.value != .everyday && match.edits > 0 && covers(match.range.count, of: word)
    }
  }

  private static func isMisreadFibre(_ word: ArraySlice<UInt8>) -> Bool {
    Fibre.misreadNames.matches(in: word).contains { $0.edits <= 1 && covers($0.range.count, of: word) }
  }

  private static func isRunTogether(_ word: ArraySlice<UInt8>) -> Bool {
    let parts = Vocabulary.words.matches(in: word)
    guard parts.contains(where: { $0.value == .instruction && !$0.isAbbreviation }) else { return false }
    let facts = Fibre.names.matches(in: word).map(\.range) + Country.names.matches(in: word).map(\.range)
    let known = (parts.map(\.range) + facts).filter { $0.count > 1 }
    return covers(Set(known.joined()).count, of: word)
  }

  private static func covers(_ length: Int, of word: ArraySlice<UInt8>) -> Bool {
    Double(length) >= leastCover * Double(word.count)
  }
}
