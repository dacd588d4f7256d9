/// Finds the brand names that a reader got slightly wrong, or that are cut short.
struct LooseMatcher {
  /// Wordmarks are short, and a longer line is matched exactly or not at all.
  private static let longestWordmark = 28

  let text: TagText
  let catalog: Catalog
  /// The most edits a letter.
  let tolerance: Double

  /// The best inexact match on a line, or on it and the next.
  func match(fromLine line: Int) -> BrandMatch? {
    let own = text.byteRange(ofLine: line)
    guard (2...Self.longestWordmark).contains(own.count) else { return nil }
    let next = line + 1 < text.lines.count ? text.byteRange(ofLine: line + 1) : own
    let joined = own.lowerBound..<max(own.upperBound, next.upperBound)
    let ranges = joined == own || joined.count > Self.longestWordmark ? [own] : [own, joined]
    let found = ranges.flatMap { misreadNames(in: $0) + croppedNames(in: $0) }.filter {
      own.contains($0.range.lowerBound)
    }
    guard let best = found.max(by: { $0.merit < $1.merit }),
      found.allSatisfy({ $0.merit < best.merit || catalog.areRelated($0.value.entry, best.value.entry) })
    else { return nil }
    return best
  }

  private func misreadNames(in range: Range<Int>) -> [BrandMatch] {
    // Most lines are care text, in which the search of the whole catalog could find nothing to keep.
    guard !isTagWording(text.tokenRange(of: range)) else { return [] }
    return catalog.spellings.lexicon.looseMatches(in: text.bytes[range], tolerance: tolerance)
      .map(text.withStrayBytes).filter { match in
        let tokens = text.tokenRange(of: match.range)
        guard match.edits > 0, !isPlainText(tokens) else { return false }
        if !match.value.isOrdinary, match.merit >= Double(BrandMatch.unmistakableLength - 1) {
          return text.isWellPlaced(match)
        }
        return !text.isCluttered && text.byteRange(ofTokens: tokens).count - match.range.count <= 1
          && text.standsAlone(tokens)
          && match.edits <= Double(match.length) * tolerance
          && (match.length >= 7 || !match.value.isOrdinary)
      }
  }

  /// The names whose end a fold or the photo's edge has cut off, as in `BANANA REPU`.
  private func croppedNames(in range: Range<Int>) -> [BrandMatch] {
    let start = text.bytes[range].trimmingPrefix("by".utf8)
    guard start.count >= 7, !text.isRecorded, !isPlainText(text.tokenRange(of: range)) else { return [] }
    let found = catalog.spellings.lexicon.completions(of: start)
    guard let nearest = found.first, 3 * start.count >= 2 * nearest.length - 1, !nearest.value.isOrdinary,
      found.allSatisfy({ catalog.areRelated($0.value.entry, nearest.value.entry) })
    else { return [] }
    return [nearest]
  }

  /// Whether the tokens make sense as they stand, and so are no misread name.
  private func isPlainText(_ tokens: Range<Int>) -> Bool {
    Vocabulary.isOrdinary(text.bytes[text.byteRange(ofTokens: tokens)]) || isTagWording(tokens)
  }

  private func isTagWording(_ tokens: Range<Int>) -> Bool {
    tokens.allSatisfy { text.tokens[$0].kind == .digits || Vocabulary.isTagWord(text[$0]) }
  }
}
