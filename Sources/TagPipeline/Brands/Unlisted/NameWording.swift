/// What the words themselves say about whether they are a name.
struct NameWording {
  private static let vowels = Set("aeiouy".utf8)
  /// Marks that values, prices and sentences have, and names do not.
  private static let foreignMarks: Marks = [.percent, .degree, .currency, .hash, .colon, .comma, .slash]
  private static let longestNumber = 4
  /// The capitals that care symbols look like or hold.
  private static let symbolLetters = "adkopqwx".utf8
  /// The words that join names as well as sentences.
  private static let nameJoiners = Lexicon(listing: "the|and|de|la|le|of|by")
  /// More everyday words than this are a slogan.
  private static let mostEverydayWords = 2

  let text: TagText
  let tokens: Range<Int>
  /// The first token of each word.
  let words: [Int]

  init(text: TagText, tokens: Range<Int>) {
    self.text = text
    self.tokens = tokens
    words = tokens.filter { !text.tokens[$0].continuesWord && text.tokens[$0].before != .point }
  }

  var hasLowercase: Bool { text.hasLowercase(in: tokens) }
  var isInitials: Bool { text.byteRange(ofTokens: tokens).count <= 2 }
  /// Whether it could be a row of care symbols, each read as the letter that it looks like or holds.
  var looksLikeSymbols: Bool {
    !hasLowercase && text[tokens].allSatisfy(Self.symbolLetters.contains)
  }
  var isSingleName: Bool { words.count == 1 && !isTagWords && !isInitials }
  var isHouseWord: Bool { words.count == 1 && role(of: words[0]) == .house }
  var hasDigits: Bool { text.tokens[tokens].contains { $0.kind == .digits } }
  var isTagWords: Bool { words.allSatisfy(isTagWord) }
  var isEverydayWords: Bool { words.allSatisfy { role(of: $0) != nil } }
  var isUnpronounceable: Bool {
    tokens.contains { text[$0].count > Vocabulary.longestInitials && isLetters($0) && !hasVowel($0) }
  }

  /// Whether it ends as makers' names do: `& Co.`, `Knitwear`, `the label`.
  var endsAsHouse: Bool { words.count > 1 && words.last.flatMap(role(of:)) == .house }

  /// Whether its last word promises more, as in `CLASS OF`.
  var endsOpen: Bool { words.count > 1 && words.last.flatMap(role(of:)) == .grammar }

  /// The words that join a sentence, apart from those that join names too.
  var grammarCount: Int {
    words.count {
      role(of: $0) == .grammar && !text.has(Self.nameJoiners, at: $0)
    }
  }

  /// Whether nothing in it belongs to an instruction, an address or a code.
  var couldBeInName: Bool {
    let letterCount = tokens.lazy.filter(isLetters).reduce(0) { $0 + text[$1].count }
    let isMostlyLetters = 2 * letterCount > text[tokens].count
    return isMostlyLetters && tokens.allSatisfy(couldBeInName)
  }

  /// Whether it holds a word that is not a tag's own, and is no slogan, size, garment or misread wording.
  var isDistinct: Bool {
    if let role = Vocabulary.role(of: text[tokens]), role != .everyday { return false }
    if LetterSizes.spellings.contains(text[tokens]) { return false }
    if words.count > 1, GarmentFamily.isGarment(Words(text.asRead(tokens)).bytes[...]) { return false }

    let own = words.filter { isLetters($0) && !isTagWord($0) && !SizeLabel.words.contains(text[$0]) }
    let hasSingleLetters = tokens.count { text[$0].count == 1 && isLetters($0) } >= 2
    guard hasSingleLetters || own.contains(where: { text[$0].count > 1 }) else { return false }

    let isSlogan = isEverydayWords && (words.count > Self.mostEverydayWords || grammarCount > 0 || endsOpen)
    return !isSlogan && !own.contains { role(of: $0) == nil && DamagedWording.explains(text[$0]) }
  }

  /// The name as answers give it: `WILD ACRE` becomes `Wild Acre`, and initials stay as they are.
  var spelling: String {
    let words = text.asRead(tokens).split(whereSeparator: \.isWhitespace)
    let keepsCase = hasLowercase || text[tokens].count <= Vocabulary.longestInitials
    return words.map { keepsCase ? String($0) : Self.capitalised($0) }.joined(separator: " ")
  }

  private static func capitalised(_ word: Substring) -> String {
    let hasVowel = String(word).foldedBytes.contains(where: vowels.contains)
    let isInitials = word.dropLast().contains(".") || !hasVowel
    return isInitials ? String(word) : word.prefix(1) + word.dropFirst().lowercased()
  }

  private func couldBeInName(_ index: Int) -> Bool {
    let token = text.tokens[index]
    let isLast = index == tokens.upperBound - 1
    let marks = isLast ? token.after.subtracting([.slash, .comma]) : token.after
    guard marks.isDisjoint(with: Self.foreignMarks), !token.before.contains(.percent) else { return false }
    switch token.kind {
    case .otherScript: return false
    case .digits: return token.bytes.count <= Self.longestNumber && !token.isGlued
    case .letters:
      let role = role(of: index)
      return role != .instruction && role != .trade && !isScrap(index)
    }
  }

  private func role(of token: Int) -> Vocabulary.Role? {
    let isInitial = text[token].count == 1 && text.tokens[token].after.contains(.point)
    return isInitial ? nil : Vocabulary.role(of: text[token])
  }

  private func isTagWord(_ token: Int) -> Bool {
    guard let role = role(of: token) else { return false }
    return role != .everyday
  }

  /// Whether a token is one of the pairs of small letters that readers find in a fabric's weave.
  private func isScrap(_ token: Int) -> Bool {
    text[token].count == 2 && text.tokens[token].hasLowercase && role(of: token) == nil
      && !text.tokens[token].continuesWord && text.asRead(token..<token + 1).first?.isLowercase == true
  }

  private func isLetters(_ token: Int) -> Bool { text.tokens[token].kind == .letters }
  private func hasVowel(_ token: Int) -> Bool { text[token].contains(where: Self.vowels.contains) }
}
