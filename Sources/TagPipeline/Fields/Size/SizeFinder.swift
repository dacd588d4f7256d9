/// Finds a tag's US size, else its most prominent one.
struct SizeFinder {
  /// What speaks for a size, from the least to the most.
  private enum Evidence: Comparable {
    case loneNumber, foreignLabel, amongWords, age, alone, unmistakable, label, usLabel
  }

  private struct Candidate {
    let expression: SizeExpression
    let evidence: Evidence
  }

  /// Words beside which `MEDIUM` is a heat or a colour, and `3 YEARS` a warning.
  private static let disqualifying = Lexicon(
    listing: """
      iron|heat|dry|tumble|wash|temperature|setting|weight|support|impact|load|blue|grey|gray|brown|indigo
      under|than|over|for|warranty|guarantee
      """)
  /// Words beside which a single letter is a size.
  private static let introducing = Lexicon(
    listing: """
      men|mens|women|womens|ladies|adult|unisex|youth|boys|girls|kids|homme|femme
      petite|tall|regular|reg|fit|height|chest
      """)
  private static let washing = Lexicon(listing: "wash|bleach|laver|lavar|waschen")

  private let text: TagText

  init(_ text: TagText) { self.text = text }

  var size: Finding<String>? {
    let table = SizeTable(text)
    // Where the US column was not read, another country's number would be a wrong answer.
    let least: Evidence = table.hasUSColumn ? .amongWords : .loneNumber
    let candidates = promotingTallNumbers(
      in: (labelled(in: table) + unlabelled).filter { $0.evidence >= least })
    var votes: [String: Double] = [:]
    for candidate in candidates {
      votes[candidate.expression.size, default: 0] += weight(of: candidate.expression)
    }
    func rank(_ candidate: Candidate) -> (Evidence, Double) {
      (candidate.evidence, votes[candidate.expression.size, default: 0])
    }
    guard let best = candidates.max(by: { rank($0) < rank($1) })?.expression else { return nil }
    return Finding(best.size, lines: text.lineRange(of: text.byteRange(ofTokens: best.tokens)))
  }

  /// Tall, clear print counts most, and two letters count double: `L` beside `TG` has lost its `X`.
  private func weight(of size: SizeExpression) -> Double {
    let letters = min(2, text.byteRange(ofTokens: size.tokens).count)
    let height = text.prominence(ofLine: text.tokens[size.tokens.lowerBound].line)
    return Double(letters) * height * text.confidence(in: size.tokens)
  }

  /// A lone number that towers over a lone letter is the more prominent size.
  private func promotingTallNumbers(in candidates: [Candidate]) -> [Candidate] {
    func height(_ candidate: Candidate) -> Double {
      text.lines[text.tokens[candidate.expression.tokens.lowerBound].line].box?.height ?? 0
    }
    guard let letter = candidates.filter({ $0.evidence == .alone }).map(height).max() else {
      return candidates
    }
    return candidates.map {
      $0.evidence == .loneNumber && height($0) > 1.5 * letter
        ? Candidate(expression: $0.expression, evidence: .alone) : $0
    }
  }

  private func labelled(in table: SizeTable) -> [Candidate] {
    table.sizes.compactMap { label, size in
      evidence(for: size, under: label).map { Candidate(expression: size, evidence: $0) }
    }
  }

  private var unlabelled: [Candidate] {
    let showsTemperatures = !Self.washing.matches(in: text.bytes[...]).isEmpty
    var (candidates, next) = ([Candidate](), 0)
    while next < text.tokens.count {
      let size =
        text.tokens[next].continuesWord ? nil : text.sizeExpression(at: next) ?? text.misreadSize(at: next)
      next = size?.tokens.upperBound ?? next + 1
      guard let size, !(showsTemperatures && ["30", "40", "60", "30C", "40C"].contains(size.size)),
        let evidence = evidence(for: size)
      else { continue }
      candidates.append(Candidate(expression: size, evidence: evidence))
    }
    return candidates
  }

  private func evidence(for size: SizeExpression, under label: SizeLabel.Occurrence) -> Evidence? {
    let next = size.tokens.upperBound
    let endsWord =
      !text.marks(before: next).isEmpty || (text[next].count > 1 && SizeLabel.words[text[next]] != nil)
    guard endsWord || size.form == .chain, text.confidence(in: size.tokens) >= 0.3 else { return nil }
    switch label.label {
    case .us: return size.form == .translation || text.isCluttered ? nil : .usLabel
    case .plain: return .label
    case .age: return .age
    case .foreign:
      guard size.form != .translation, text.confidence(in: label.tokens) >= 0.8, !text.isCluttered else {
        return nil
      }
      if size.form != .number { return .alone }
      // On a photo, a span such as `GB 38/40` belongs to a block whose main size was not read.
      return text.isRecorded || size.tokens.count == 1 ? .foreignLabel : nil
    case .column: return nil
    }
  }

  private func evidence(for size: SizeExpression) -> Evidence? {
    let tokens = size.tokens
    let (confidence, length) = (text.confidence(in: tokens), text.byteRange(ofTokens: tokens).count)
    let isAlone = text.fillsLines(tokens)
    guard confidence >= (length > 2 ? 0.4 : 0.6), isAlone || standsApart(tokens),
      length > 2 || !text.isCluttered
    else { return nil }
    let isUppercase = !text.tokens[tokens].contains(where: \.hasLowercase)
    switch size.form {
    case .word, .measure:
      return isPartOfSentence(tokens) ? nil : .unmistakable
    case .age:
      return isPartOfSentence(tokens) ? nil : .age
    case .chain:
      let isPlain = isUppercase || (text.isRecorded && !text.isCluttered)
      return isPlain && (isAlone || length > 2 || tokens.count > 1) ? .unmistakable : nil
    case .letters where isAlone:
      // A capital S, and the X of XL, look just like small ones.
      return isUppercase || text.isRecorded || size.size == "S" || size.size.contains("X") ? .alone : nil
    case .letters:
      return isUppercase && isSizeAmongWords(size) ? .amongWords : nil
    case .translation:
      // A lone P is also the symbol for dry cleaning.
      return isAlone && isUppercase && confidence >= 0.8 && text.word(tokens.lowerBound) != "p" ? .alone : nil
    case .number:
      return isAlone && !text.isCluttered && isLoneNumberASize(size) ? .loneNumber : nil
    }
  }

  /// Whether the tokens are words of their own, unlike the `S` of `U.S.A.` and the `M` of `H&M` or `M2043`.
  private func standsApart(_ tokens: Range<Int>) -> Bool {
    let (first, last) = (text.tokens[tokens.lowerBound], text.tokens[tokens.upperBound - 1])
    return [first.before, last.after].allSatisfy {
      !$0.isSubset(of: [.point, .apostrophe, .dash, .times]) && !$0.contains(.ampersand)
    }
  }

  private func isPartOfSentence(_ tokens: Range<Int>) -> Bool {
    let endsInstruction =
      text.word(tokens.lowerBound - 1) == "dry" && text.word(tokens.lowerBound) == "medium"
    return endsInstruction || text.hasNeighbour(of: tokens, in: Self.disqualifying)
  }

  /// `XL` is a size anywhere; a single letter needs the right company or a line's edge.
  private func isSizeAmongWords(_ size: SizeExpression) -> Bool {
    if size.size.contains("X") { return true }
    let (first, next) = (size.tokens.lowerBound, size.tokens.upperBound)
    guard text.byteRange(ofTokens: size.tokens).count == 1, !text.tokens[first].after.contains(.point) else {
      return false
    }
    if text.hasNeighbour(of: size.tokens, in: Self.introducing) { return true }
    let isInitial = !text.startsLine(next) && text[next].count == 1 && text.number(next) == nil
    if isInitial { return false }
    let opensNote =
      text.number(next) != nil || !text.marks(before: next).isDisjoint(with: [.opening, .slash])
    if text.isRecorded { return opensNote || text.startsLine(first) || text.startsLine(next) }
    let followsCode = text.startsLine(next) && text.number(first - 1) != nil
    return text.confidence(in: size.tokens) >= 0.8 && (text.startsLine(first) ? opensNote : followsCode)
  }

  /// A bare number may as well be a batch or a care symbol, so on a photo it must stand out.
  private func isLoneNumberASize(_ size: SizeExpression) -> Bool {
    let first = size.tokens.lowerBound
    guard let value = text.number(first) else { return true }
    let isPadded = value > 0 && text[first].count > String(value).count
    guard value <= 60, !isPadded, !text.tokens[first].before.contains(.hash) else { return false }
    if text.isRecorded { return true }
    guard text.confidence(in: size.tokens) >= 0.9 else { return false }
    if size.tokens.count > 1 { return true }
    let isUsual = (value > 0 && value.isMultiple(of: 2)) || (24...38).contains(value)
    return isUsual && text.prominence(ofLine: text.tokens[first].line) >= 0.7
  }
}
