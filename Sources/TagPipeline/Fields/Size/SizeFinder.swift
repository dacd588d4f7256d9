/// Finds a tag's US size, else its most prominent one.
struct SizeFinder {
  /// What speaks for a size, from the least to the most.
  private enum Evidence: Int {
    case loneNumber, foreignLabel, amongWords, loneTranslation, loneLetters, unmistakable, label, usLabel
  }

  private struct Candidate {
    let expression: SizeExpression
    let evidence: Evidence
  }

  /// Words beside which `MEDIUM` is a heat, `3 YEARS` a warning and `M` anything but a size.
  private static let disqualifying = Lexicon(
    listing: "iron|heat|dry|tumble|wash|temperature|setting|weight|support|under|than|over|for|warranty|blue|grey|gray|load")
  private static let introducing = Lexicon(
    listing: "men|mens|women|womens|ladies|adult|unisex|youth|boys|girls|kids|petite|tall|regular|reg|fit|homme|femme")

  let text: TagText

  var size: Finding<String>? {
    let candidates = self.candidates
    var votes: [String: Double] = [:]
    for candidate in candidates { votes[candidate.expression.size, default: 0] += weight(of: candidate.expression) }
    func rank(_ candidate: Candidate) -> (Int, Double) {
      (candidate.evidence.rawValue, votes[candidate.expression.size, default: 0])
    }
    guard let best = candidates.max(by: { rank($0) < rank($1) })?.expression else { return nil }
    return Finding(best.size, lines: text.lineRange(of: text.byteRange(ofTokens: best.tokens)))
  }

  private func weight(of expression: SizeExpression) -> Double {
    text.confidence(in: expression.tokens) * text.prominence(ofLine: text.tokens[expression.tokens.lowerBound].line)
  }

  private var candidates: [Candidate] {
    let labelled = SizeTable(text).sizes
    var candidates = labelled.compactMap { label, size in
      evidence(for: size, labelled: label).map { Candidate(expression: size, evidence: $0) }
    }
    var next = 0
    while next < text.tokens.count {
      guard !text.tokens[next].continuesWord, let size = text.sizeExpression(at: next) else {
        next += 1
        continue
      }
      if let evidence = evidence(for: size) { candidates.append(Candidate(expression: size, evidence: evidence)) }
      next = size.tokens.upperBound
    }
    return candidates
  }

  private func evidence(for size: SizeExpression, labelled label: SizeLabel.Occurrence) -> Evidence? {
    guard text.confidence(in: size.tokens) >= 0.3, !text.marks(before: size.tokens.upperBound).isEmpty || size.form != .number
    else { return nil }
    switch label.label {
    case .us: return size.form == .translation ? nil : .usLabel
    case .plain: return .label
    case .foreign:
      // A single letter marks a country only in a block of sizes, where a better size is printed too.
      guard text.byteRange(ofTokens: label.tokens).count > 1, !["cm", "ca", "de", "es"].contains(text.word(label.tokens.lowerBound)),
        size.form != .translation, text.confidence(in: label.tokens) >= 0.8
      else { return nil }
      return size.form == .number ? (text.isRecorded || !size.size.contains("-") ? .foreignLabel : nil) : .loneLetters
    }
  }

  private func evidence(for size: SizeExpression) -> Evidence? {
    let tokens = size.tokens
    let (confidence, length) = (text.confidence(in: tokens), text.byteRange(ofTokens: tokens).count)
    let isAlone = text.fillsLines(tokens)
    let isUppercase = !text.tokens[tokens].contains(where: \.hasLowercase)
    guard confidence >= (length > 2 ? 0.4 : 0.6), isAlone || standsApart(tokens) else { return nil }
    switch size.form {
    case .word, .measure:
      return hasNeighbour(of: tokens, in: Self.disqualifying, acrossLines: size.size == "M" && !text.isRecorded) && (!isAlone || text.word(tokens.lowerBound - 1) == "dry") ? nil : .unmistakable
    case .chain:
      return (isUppercase || text.isRecorded) && (isAlone || length > 2 || tokens.count > 1) ? .unmistakable : nil
    case .letters where isAlone:
      return isUppercase || text.isRecorded || length > 1 || size.size == "S" ? .loneLetters : nil
    case .letters:
      return isUppercase && isSizeAmongWords(size) ? .amongWords : nil
    case .translation:
      return isAlone && isUppercase && confidence >= 0.8 && text.word(tokens.lowerBound) != "p" ? .loneTranslation : nil
    case .number:
      return isAlone && isLoneNumberASize(size) ? .loneNumber : nil
    }
  }

  /// Whether the tokens are words of their own, unlike the `S` of `U.S.A.` and the `M` of `H&M` or `M2043`.
  private func standsApart(_ tokens: Range<Int>) -> Bool {
    let (before, after) = (text.marks(before: tokens.lowerBound), text.marks(before: tokens.upperBound))
    return [before, after].allSatisfy { !$0.isSubset(of: [.point, .apostrophe, .dash]) }
      && !before.contains(.ampersand) && !text.tokens[tokens.upperBound - 1].after.contains(.ampersand)
  }

  private func hasNeighbour(of tokens: Range<Int>, in words: Lexicon<Void>, acrossLines: Bool = false) -> Bool {
    let (first, next) = (tokens.lowerBound, tokens.upperBound)
    return (first > 0 && (acrossLines || !text.startsLine(first)) && words.contains(text[first - 1]))
      || (!text.startsLine(next) && words.contains(text[next]))
  }

  /// `XL` is a size anywhere; a single letter needs a line's edge and the right company.
  private func isSizeAmongWords(_ size: SizeExpression) -> Bool {
    let (first, next) = (size.tokens.lowerBound, size.tokens.upperBound)
    if size.size.contains("X") { return true }
    guard text.byteRange(ofTokens: size.tokens).count == 1, !text.tokens[first].after.contains(.point) else { return false }
    let followsPossessive = first > 1 && text.tokens[first - 1].before == .apostrophe && Self.introducing.contains(text[first - 2])
    if followsPossessive || hasNeighbour(of: size.tokens, in: Self.introducing) { return true }
    if text.isRecorded { return text.startsLine(first) || text.startsLine(next) || text.number(next) != nil }
    guard text.confidence(in: size.tokens) >= 0.8 else { return false }
    let opensNote = !text.marks(before: next).isDisjoint(with: [.opening, .slash]) || text.number(next) != nil
    return text.startsLine(first) ? opensNote : text.startsLine(next) && Vocabulary.tagWords.contains(text[first - 1]) == false && text.number(first - 1) != nil
  }

  /// A bare number may as well be a washing temperature or a batch, so on a photo it must stand out.
  private func isLoneNumberASize(_ size: SizeExpression) -> Bool {
    let first = size.tokens.lowerBound
    let value = text.number(first) ?? text.number(first + 1) ?? 0
    let isPadded = text[first].count > 1 && value < 10 && size.size != "00"
    guard value <= 60, !isPadded, text.tokens[first].before.isDisjoint(with: .hash) else { return false }
    if text.isRecorded { return true }
    guard text.confidence(in: size.tokens) >= 0.9 else { return false }
    if size.tokens.count > 1 { return !size.size.hasSuffix("C") || value > 30 && value < 40 }
    let line = text.tokens[first].line
    return (value > 1 && value.isMultiple(of: 2) || (24...38).contains(value)) && text.prominence(ofLine: line) >= 0.7
      && (![30, 40, 60].contains(value) || text.lines.count <= 3)
  }
}
