import Foundation

/// The whole words of a title or a name, in lower case and without accents.
struct Words: Hashable, Sendable {
  private(set) var all: [String] = []

  init(_ text: some StringProtocol) {
    guard text.utf8.allSatisfy({ $0 < 0x80 }) else {
      all = text.folding(options: [.caseInsensitive, .diacriticInsensitive], locale: nil)
        .split { !$0.isLetter && !$0.isNumber }.map(String.init)
      return
    }
    // Half a million titles are too many to walk as `Character`s.
    var word: [UInt8] = []
    func endWord() {
      if !word.isEmpty { all.append(String(decoding: word, as: UTF8.self)) }
      word.removeAll(keepingCapacity: true)
    }
    for byte in text.utf8 {
      switch byte {
      case UInt8(ascii: "a")...UInt8(ascii: "z"), UInt8(ascii: "0")...UInt8(ascii: "9"): word.append(byte)
      case UInt8(ascii: "A")...UInt8(ascii: "Z"): word.append(byte | 0x20)
      default: endWord()
      }
    }
    endWord()
  }

  var joined: String { all.joined(separator: " ") }

  /// Whether the words of `phrase` stand side by side somewhere among these.
  func contains(_ phrase: Words) -> Bool {
    guard let first = phrase.all.first else { return false }
    return all.indices.contains { all[$0] == first && all[$0...].starts(with: phrase.all) }
  }
}
