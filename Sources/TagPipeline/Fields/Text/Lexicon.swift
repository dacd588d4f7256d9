/// Folded spellings with their meanings, to be found in a tag's text exactly or loosely.
struct Lexicon<Value: Sendable>: Sendable {
  /// A spelling found in some text.
  struct Match {
    let value: Value
    /// The bytes of the text that it covers.
    let range: Range<Int>
    /// The length of the spelling itself.
    let length: Int
    /// The edits between spelling and text, where a look-alike counts as half.
    var edits = 0.0
  }

  private struct Entry {
    let key: [UInt8]
    var value: Value
  }

  /// A node of the trie; 0 stands for no node, since the root is nobody's child or sibling.
  private struct Node {
    var byte: UInt8 = 0
    var child: Int32 = 0
    var sibling: Int32 = 0
    var entry: Int32?
  }

  private var entries: [Entry] = []
  private var signatures: [ShapeSignature] = []
  private var nodes = [Node()]

  var spellings: [(key: String, value: Value)] {
    entries.map { (String(decoding: $0.key, as: UTF8.self), $0.value) }
  }

  /// Adds a folded spelling, or gives one that is there a new meaning.
  mutating func insert(_ key: [UInt8], _ value: Value) {
    guard !key.isEmpty else { return }
    var node = 0
    for byte in key {
      if let next = child(of: node, byte) {
        node = next
      } else {
        nodes.append(Node(byte: byte, sibling: nodes[node].child))
        nodes[node].child = Int32(nodes.count - 1)
        node = nodes.count - 1
      }
    }
    if let entry = nodes[node].entry {
      entries[Int(entry)].value = value
    } else {
      nodes[node].entry = Int32(entries.count)
      entries.append(Entry(key: key, value: value))
      signatures.append(ShapeSignature(key[...]))
    }
  }

  subscript(key: ArraySlice<UInt8>) -> Value? {
    longestMatch(startOf: key) { $0.range.upperBound == key.endIndex }?.value
  }

  /// The longest spelling that begins the text and passes the test.
  func longestMatch(startOf text: ArraySlice<UInt8>, where passes: (Match) -> Bool = { _ in true }) -> Match?
  {
    var (node, longest) = (0, Match?.none)
    for offset in text.indices {
      guard let next = child(of: node, text[offset]) else { break }
      node = next
      guard let entry = nodes[node].entry else { continue }
      let range = text.startIndex..<offset + 1
      let match = Match(value: entries[Int(entry)].value, range: range, length: range.count)
      if passes(match) { longest = match }
    }
    return longest
  }

  /// The spellings in the text that pass the test, the leftmost and longest of any that overlap.
  func matches(in text: ArraySlice<UInt8>, where passes: (Match) -> Bool = { _ in true }) -> [Match] {
    var (found, offset) = ([Match](), text.startIndex)
    while offset < text.endIndex {
      let match = longestMatch(startOf: text[offset...], where: passes)
      if let match { found.append(match) }
      offset = match?.range.upperBound ?? offset + 1
    }
    return found
  }

  /// The spellings of three bytes or more that a short text holds with at most `tolerance` edits a byte, best first.
  func looseMatches(in text: ArraySlice<UInt8>, tolerance: Double) -> [Match] {
    guard tolerance > 0 else { return [] }
    let (signature, tolerance) = (ShapeSignature(text), min(tolerance, 0.5))
    var found: [Match] = []
    for (index, candidate) in signatures.enumerated() where candidate.length >= 3 {
      let allowed = Double(candidate.length) * tolerance
      guard candidate.mayFit(in: signature, halfEdits: Int(2 * allowed)) else { continue }
      let alignment = Alignment(of: entries[index].key, in: text)
      guard alignment.edits <= allowed, !alignment.range.isEmpty else { continue }
      found.append(
        Match(
          value: entries[index].value, range: alignment.range, length: candidate.length,
          edits: alignment.edits))
    }
    return found.sorted { $0.merit > $1.merit }
  }

  /// The longer spellings that begin with the text, at half an edit for each byte that it lacks.
  func completions(of text: ArraySlice<UInt8>) -> [Match] {
    var node = 0
    for byte in text {
      guard let next = child(of: node, byte) else { return [] }
      node = next
    }
    var (found, pending) = ([Match](), [nodes[node].child])
    while let next = pending.popLast() {
      guard next != 0 else { continue }
      let node = nodes[Int(next)]
      pending += [node.sibling, node.child]
      guard let entry = node.entry.map({ entries[Int($0)] }) else { continue }
      let lost = Double(entry.key.count - text.count)
      found.append(Match(value: entry.value, range: text.indices, length: entry.key.count, edits: lost / 2))
    }
    return found.sorted { $0.edits < $1.edits }
  }

  private func child(of node: Int, _ byte: UInt8) -> Int? {
    var next = Int(nodes[node].child)
    while next != 0, nodes[next].byte != byte { next = Int(nodes[next].sibling) }
    return next == 0 ? nil : next
  }
}

extension Lexicon.Match {
  /// The evidence for a match: each byte that agrees adds to it, and each edit takes away more.
  var merit: Double { Double(length) - 2.5 * edits }
}

extension Lexicon {
  /// Creates a lexicon in which each list of spellings, parted by `|`, has one meaning.
  init(_ meanings: KeyValuePairs<String, Value>) {
    for (spellings, value) in meanings {
      for spelling in spellings.foldedList { insert(spelling, value) }
    }
  }
}

extension Lexicon<Void> {
  /// Creates a plain list of spellings, parted by `|` or line breaks.
  init(listing spellings: String) {
    for spelling in spellings.foldedList { insert(spelling, ()) }
  }

  func contains(_ key: ArraySlice<UInt8>) -> Bool { self[key] != nil }
}

extension String {
  fileprivate var foldedList: [[UInt8]] { EmbeddedTable(self).flatMap { $0.list(0) }.map(\.foldedBytes) }
}
