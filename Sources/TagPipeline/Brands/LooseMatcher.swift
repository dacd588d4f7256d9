/// Finds the brand names that a reader got slightly wrong, or that are cut short.
struct LooseMatcher {
  /// Wordmarks are short, and a longer line is matched exactly or not at all.
  private static let longestWordmark = 28
  /// The fewest letters from which a cropped name, or a misread ordinary word, is recognised.
  private static let shortestStem = 7
  /// The merit from which a misread name counts wherever it stands on its line.
  private static let unmistakableMerit = Double(BrandMatch.unmistakableLength - 1)

  let text: TagText
  let catalog: Catalog
  let names: LooseLexicon<BrandSpellings.Spelling>

  /// The best inexact match that starts on each line, where there is one.
  var matches: [BrandMatch] {
    // Most lines are care text, in which a search could find nothing to keep.
    let isWording = text.lineTokens.map(isTagWording)
    return text.lines.indices.compactMap { match(fromLine: $0, isWording: isWording) }
  }

  /// The best match on a line, or on it and the next.
  private func match(fromLine line: Int, isWording: [Bool]) -> BrandMatch? {
    let own = text.byteRange(ofLine: line)
    guard (2...Self.longestWordmark).contains(own.count) else { return nil }
    var found = isWording[line] ? [] : inexactNames(in: own)
    if line + 1 < text.lines.count, !(isWording[line] && isWording[line + 1]) {
      let end = text.byteRange(ofLine: line + 1).upperBound
      if end > own.upperBound, end - own.lowerBound <= Self.longestWordmark {
        found += inexactNames(in: own.lowerBound..<end).filter { own.contains($0.range.lowerBound) }
      }
    }

    guard let best = found.max(by: { $0.merit < $1.merit }) else { return nil }
    let isUnrivalled = found.allSatisfy {
      $0.merit < best.merit || catalog.areRelated($0.value.entry, best.value.entry)
    }
    return isUnrivalled ? best : nil
  }

  private func inexactNames(in range: Range<Int>) -> [BrandMatch] {
    var found = names.matches(in: text.bytes[range]).map(text.withStrayBytes).filter(isMisreadName)
    if let cropped = croppedName(in: range) { found.append(cropped) }
    return found
  }

  private func isMisreadName(_ match: BrandMatch) -> Bool {
    let tokens = text.tokenRange(of: match.range)
    guard match.edits > 0, !isPlainText(tokens) else { return false }
    // `COLLECTION` agrees with many names, and so says nothing of whether `VERA` is a misread `VERSACE`.
    let common = tokens.filter { Vocabulary.isTagWord(text[$0]) }.reduce(0) { $0 + text[$1].count }
    guard
      common <= Vocabulary.longestInitials || match.edits <= Double(match.length - common) * names.tolerance
    else { return false }
    if !match.value.isOrdinary, match.merit >= Self.unmistakableMerit { return text.isWellPlaced(match) }

    let isDistinct = match.length >= Self.shortestStem || !match.value.isOrdinary || match.value.isLearned
    let fillsWords = text.byteRange(ofTokens: tokens).count - match.range.count <= 1
    let isClose = match.edits <= Double(match.length) * names.tolerance
    return isDistinct && fillsWords && isClose && !text.isCluttered && text.standsAlone(tokens)
  }

  /// The name whose end a fold or the photo's edge has cut off, as in `BANANA REPU`.
  private func croppedName(in range: Range<Int>) -> BrandMatch? {
    let stem = text.bytes[range].without(prefix: "by")
    guard stem.count >= Self.shortestStem else { return nil }
    let found = catalog.spellings.lexicon.completions(of: stem)
    guard let nearest = found.first, !nearest.value.isOrdinary, !isPlainText(text.tokenRange(of: range))
    else {
      return nil
    }
    let showsTwoThirds = 3 * stem.count >= 2 * nearest.length - 1
    let isOneHouse = found.allSatisfy { catalog.areRelated($0.value.entry, nearest.value.entry) }
    return showsTwoThirds && isOneHouse ? nearest : nil
  }

  /// Whether the tokens make sense as they stand, and so are no misread name.
  private func isPlainText(_ tokens: Range<Int>) -> Bool {
    Vocabulary.isOrdinary(text[tokens]) || isTagWording(tokens)
  }

  private func isTagWording(_ tokens: Range<Int>) -> Bool {
    tokens.allSatisfy { text.tokens[$0].kind == .digits || Vocabulary.isTagWord(text[$0]) }
  }
}
