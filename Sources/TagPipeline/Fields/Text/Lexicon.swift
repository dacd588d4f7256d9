/// Folded spellings with their meanings, to be found in a tag's text.
struct Lexicon<Value: Sendable>: Sendable {
  /// A spelling found in some text.
  struct Match {
    var value: Value
    /// The bytes of the text that it covers.
    let range: Range<Int>
    /// The length of the spelling itself.
    let length: Int
    /// The edits between spelling and text, where a look-alike counts as half.
    var edits = 0.0
  }

  struct Entry {
    let key: [UInt8]
    var value: Value
  }

  /// By the number that the trie gives each key.
  private(set) var entries: [Entry] = []
  private var trie = Trie()

  var spellings: [(key: String, value: Value)] {
    entries.map { (String(decoding: $0.key, as: UTF8.self), $0.value) }
  }

  /// Adds a folded spelling, or gives one that is there a new meaning.
  mutating func insert(_ key: [UInt8], _ value: Value) {
    guard !key.isEmpty else { return }
    let position = trie.add(key[...])
    if position == entries.count {
      entries.append(Entry(key: key, value: value))
    } else {
      entries[position].value = value
    }
  }

  subscript(key: ArraySlice<UInt8>) -> Value? {
    guard let node = trie.node(at: key), let position = trie.key(at: node) else { return nil }
    return entries[position].value
  }

  func contains(_ key: ArraySlice<UInt8>) -> Bool { self[key] != nil }

  /// The longest spelling that begins the text and passes the test.
  func longestMatch(startOf text: ArraySlice<UInt8>, where passes: (Match) -> Bool = { _ in true }) -> Match?
  {
    longestMatch(in: text, from: text.startIndex, where: passes)
  }

  /// The spellings in the text that pass the test, the leftmost and longest of any that overlap.
  func matches(in text: ArraySlice<UInt8>, where passes: (Match) -> Bool = { _ in true }) -> [Match] {
    var found: [Match] = []
    var offset = text.startIndex
    while offset < text.endIndex {
      if let match = longestMatch(in: text, from: offset, where: passes) {
        found.append(match)
        offset = match.range.upperBound
      } else {
        offset += 1
      }
    }
    return found
  }

  /// The longer spellings that begin with some text, shortest first, at half an edit for each byte lost.
  func completions(of text: ArraySlice<UInt8>) -> [Match] {
    guard let stem = trie.node(at: text) else { return [] }
    let found = trie.keys(below: stem).map { position in
      let length = entries[position].key.count
      let lostBytes = Double(length - text.count)
      return Match(value: entries[position].value, range: text.indices, length: length, edits: lostBytes / 2)
    }
    return found.sorted { $0.edits < $1.edits }
  }

  /// The longest spelling that stands in the text from `start` on and passes the test.
  @inline(__always)
  func longestMatch(in text: ArraySlice<UInt8>, from start: Int, where passes: (Match) -> Bool)
    -> Match?
  {
    var longest: Match?
    trie.forEachKey(in: text, from: start) { position, end in
      let match = Match(value: entries[position].value, range: start..<end, length: end - start)
      if passes(match) { longest = match }
    }
    return longest
  }
}

extension Lexicon.Match {
  /// How many agreeing bytes one edit cancels.
  private static var editCost: Double { 2.5 }

  /// The evidence for a match: each byte that agrees adds to it, and each edit takes away more.
  var merit: Double { Double(length) - Self.editCost * edits }

  /// Whether the spelling is so short that it could be a code or initials.
  var isAbbreviation: Bool { length <= Vocabulary.longestInitials }
}

extension Lexicon {
  /// Creates a lexicon in which each list of spellings, parted by `|`, has one meaning.
  init(_ meanings: KeyValuePairs<String, Value>) {
    for (spellings, value) in meanings {
      for spelling in spellings.foldedList { insert(spelling, value) }
    }
  }

  /// Creates a lexicon from the rows of an embedded table, each of which gives some spellings one meaning.
  init(table: String, meaning: (EmbeddedTable.Row) -> Value, spellings: (EmbeddedTable.Row) -> [String]) {
    for row in EmbeddedTable(table) {
      let value = meaning(row)
      for spelling in spellings(row) { insert(spelling.foldedBytes, value) }
    }
  }
}

extension Lexicon<Void> {
  /// Creates a plain list of spellings, parted by `|` or line breaks.
  init(listing spellings: String) {
    for spelling in spellings.foldedList { insert(spelling, ()) }
  }
}

extension String {
  fileprivate var foldedList: [[UInt8]] { EmbeddedTable(self).flatMap { $0.list(0) }.map(\.foldedBytes) }
}
