import Foundation

/// The whole words of a title or a name, in lower case and without accents.
struct Words: Hashable, Sendable {
  /// The words in UTF-8, with one space between each two.
  let bytes: [UInt8]

  init(_ text: some StringProtocol) {
    let text = String(text)
    bytes = Self.asciiWords(of: text) ?? Self.unicodeWords(of: text)
  }

  /// Takes words that are in this form already.
  init(folded words: [String]) { bytes = Array(words.joined(separator: " ").utf8) }

  var isEmpty: Bool { bytes.isEmpty }

  var joined: String { String(decoding: bytes, as: UTF8.self) }

  /// Whether one of some phrases stands among the words.
  func contains(anyOf phrases: Lexicon<Void>) -> Bool {
    var isFound = false
    bytes[...].forEachWord { word in
      let phrase = phrases.longestMatch(startOf: bytes[word.lowerBound...]) {
        endsWord(at: $0.range.upperBound)
      }
      if phrase != nil { isFound = true }
    }
    return isFound
  }

  /// Whether these words stand side by side in a title that is given as its `bytes`.
  func stand(in title: ArraySlice<UInt8>) -> Bool {
    var isFound = false
    title.forEachWord { word in
      let end = word.lowerBound + bytes.count
      guard !isEmpty, end == title.endIndex || (end < title.endIndex && title[end] == .space) else { return }
      if title[word.lowerBound..<end].elementsEqual(bytes) { isFound = true }
    }
    return isFound
  }

  private func endsWord(at offset: Int) -> Bool { offset == bytes.count || bytes[offset] == .space }

  /// `nil` for text that is not all ASCII.
  private static func asciiWords(of text: String) -> [UInt8]? {
    var bytes = Array(text.utf8)
    var length = 0
    for offset in bytes.indices {
      guard bytes[offset].isASCII else { return nil }
      let byte = bytes[offset].foldedASCII ?? .space
      let isSpareSpace = byte == .space && (length == 0 || bytes[length - 1] == .space)
      if isSpareSpace { continue }
      bytes[length] = byte
      length += 1
    }
    bytes.removeLast(bytes.count - length)
    if bytes.last == .space { bytes.removeLast() }
    return bytes
  }

  private static func unicodeWords(of text: String) -> [UInt8] {
    let folded = text.folding(options: [.caseInsensitive, .diacriticInsensitive], locale: nil)
    let words = folded.split { !$0.isLetter && !$0.isNumber }
    // Bytes are equal only if both texts are composed alike.
    return Array(words.joined(separator: " ").precomposedStringWithCanonicalMapping.utf8)
  }
}

extension Lexicon<Void> {
  /// Creates a list of phrases to be found among `Words`, which keep their spaces.
  init(phrases: [String]) {
    for phrase in phrases { insert(Words(phrase).bytes, ()) }
  }
}

extension Lexicon {
  /// The meaning of the last spelling of one or two words among some that are parted by spaces.
  func lastMeaning(in words: ArraySlice<UInt8>) -> Value? {
    var rest = words
    while !rest.isEmpty {
      let word = rest.lastWord
      let before = rest.dropLast(word.count + 1)
      if !before.isEmpty, let pair = self[rest[before.lastWord.startIndex...]] { return pair }
      if let single = self[word] { return single }
      rest = before
    }
    return nil
  }
}

extension ArraySlice<UInt8> {
  /// Visits the indices of each word, where single spaces part them.
  func forEachWord(_ visit: (Range<Int>) -> Void) {
    var start = startIndex
    for end in indices where self[end] == .space {
      visit(start..<end)
      start = end + 1
    }
    if start < endIndex { visit(start..<endIndex) }
  }

  /// The bytes after the last space.
  var lastWord: ArraySlice<UInt8> { lastIndex(of: .space).map { self[($0 + 1)...] } ?? self }
}
