import TestSupport
import Testing

@testable import TagPipeline

@Suite struct LexiconTests {
  /// `p` and `0`, and `a` and the two bytes of `á`, share buckets of the trie.
  private static let alphabet = Array("abcp0qá".utf8)

  private func word(lengths: ClosedRange<Int>, using random: inout TestRandom) -> [UInt8] {
    (0..<Int.random(in: lengths, using: &random)).map { _ in random.pick(Self.alphabet) }
  }

  private func lexicon(of keys: [[UInt8]]) -> Lexicon<[UInt8]> {
    var lexicon = Lexicon<[UInt8]>()
    for key in keys { lexicon.insert(key, key) }
    return lexicon
  }

  @Test(arguments: 0..<10 as Range<UInt64>)
  func findsWhatAPlainSearchFinds(seed: UInt64) {
    var random = TestRandom(seed: seed)
    let keys = (0..<random.pick([3, 30, 300])).map { _ in word(lengths: 1...5, using: &random) }
    let lexicon = lexicon(of: keys)
    for _ in 0..<100 {
      let text = word(lengths: 1...4, using: &random)
      let longestPrefix = keys.filter { text.starts(with: $0) }.max { $0.count < $1.count }
      let longer = keys.filter { $0.starts(with: text) && $0 != text }
      #expect(lexicon.contains(text[...]) == keys.contains(text))
      #expect(lexicon.longestMatch(startOf: text[...])?.value == longestPrefix)
      #expect(Set(lexicon.completions(of: text[...]).map(\.value)) == Set(longer))
    }
  }

  @Test(arguments: [0.17, 0.34])
  func theLooseIndexMissesNoSpellingWithinItsTolerance(tolerance: Double) {
    var random = TestRandom(seed: 1)
    let keys = (0..<60).map { _ in word(lengths: 3...9, using: &random) }
    let loose = LooseLexicon(lexicon(of: keys), tolerance: tolerance)
    for _ in 0..<100 {
      var text = word(lengths: 0...3, using: &random) + random.pick(keys)
      text[Int.random(in: text.indices, using: &random)] = random.pick(Self.alphabet)
      let near = keys.filter { key in
        let unbounded = Alignment(of: key, in: text[...], mostEdits: Double(key.count))
        return unbounded.map { $0.edits <= Double(key.count) * tolerance } ?? false
      }
      #expect(Set(loose.matches(in: text[...]).map(\.value)) == Set(near))
    }
  }
}
