/// Every way in which the catalog's brands are written.
struct BrandSpellings: Sendable {
  /// The kinds of spelling; where two brands share one, the later kind here keeps it.
  enum Kind: Comparable {
    /// Derived from a name or alias: `North Face`, `Abercrombie and Fitch`.
    case variant
    case productLine, alias, name
  }

  struct Spelling {
    /// The brand's position in the catalog's entries.
    let entry: Int
    let kind: Kind
    /// Whether it could stand on a tag without meaning the brand.
    let isOrdinary: Bool
    /// Whether it comes from sellers' listings, and nobody has checked that it is no everyday word.
    var isLearned = false
  }

  private(set) var lexicon = Lexicon<Spelling>()

  func entry(named name: String) -> Int? {
    guard let spelling = lexicon[name.foldedBytes[...]], spelling.kind != .productLine else { return nil }
    return spelling.entry
  }

  /// Adds a spelling and its variants, and says whether it was new to the brand and free to take.
  @discardableResult
  mutating func add(_ spelling: String, as kind: Kind, of entry: Int) -> Bool {
    guard insert(spelling.foldedBytes, as: kind, of: entry) else { return false }
    if kind != .productLine {
      for variant in Self.variants(of: spelling) { _ = insert(variant.foldedBytes, as: .variant, of: entry) }
    }
    return true
  }

  /// Adds a seller's spelling and its variants where no brand holds them, and says whether it was free.
  mutating func learn(_ name: String, of entry: Int) -> Bool {
    let keys = ([name] + Self.variants(of: name)).map(\.foldedBytes)
    guard keys.allSatisfy({ !$0.isEmpty && !lexicon.contains($0[...]) }) else { return false }
    let words = name.foldedWords.filter { $0 != "the" }
    let isPlain = words.count == 1 || words.allSatisfy { Vocabulary.role(of: $0.foldedBytes[...]) != nil }
    for key in keys {
      let isOrdinary = isPlain || Vocabulary.isOrdinary(key[...])
      let kind: Kind = key == keys[0] ? .name : .variant
      lexicon.insert(key, Spelling(entry: entry, kind: kind, isOrdinary: isOrdinary, isLearned: true))
    }
    return true
  }

  private mutating func insert(_ key: [UInt8], as kind: Kind, of entry: Int) -> Bool {
    if let held = lexicon[key[...]], held.kind > kind || (held.kind == kind && held.entry == entry) {
      return false
    }
    lexicon.insert(key, Spelling(entry: entry, kind: kind, isOrdinary: Vocabulary.isOrdinary(key[...])))
    return !key.isEmpty
  }

  private static func variants(of spelling: String) -> [String] {
    guard spelling.utf8.contains(where: { $0 == .space || $0 == UInt8(ascii: "&") }) else { return [] }
    let words = spelling.utf8.split(separator: .space).map { String(decoding: $0, as: UTF8.self) }
    var variants: [String] = []
    if words.first?.folded == "the" { variants.append(words.dropFirst().joined()) }
    if words.contains(where: { $0.folded == "and" }) {
      variants.append(words.filter { $0.folded != "and" }.joined())
    }
    let halves = spelling.utf8.split { $0 == UInt8(ascii: "&") || $0 == UInt8(ascii: "+") }
    if halves.count > 1 {
      variants.append(halves.map { String(decoding: $0, as: UTF8.self) }.joined(separator: "and"))
    }
    return variants
  }
}
