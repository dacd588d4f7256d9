/// Finds a tag's US size, else its most prominent one.
struct SizeFinder {
  /// What speaks for a size, from the least to the most.
  enum Evidence: Comparable {
    case beforeWord, loneNumber, foreignLabel, amongWords, age, alone, unmistakable, label, usLabel
  }

  struct Candidate {
    let expression: SizeExpression
    let evidence: Evidence
  }

  /// How many times as tall as a lone letter a lone number must be to rank with it.
  private static let towering = 1.5
  /// The prominence below which print is the small print of a block of conversions.
  private static let smallPrint = 0.7

  /// By what factor a size without a label must outweigh another, for the tag to say which is meant.
  private static let clearLead = 1.2
  /// So many sizes in rising order are the range that the maker offers.
  private static let shortestRange = 3

  private let text: TagText

  init(_ text: TagText) { self.text = text }

  var size: FoundValue<String>? {
    let table = SizeTable(text)
    // Where the US column was not read, another country's number would be a wrong answer.
    let least: Evidence = table.hasUSColumn || table.listsFootLength ? .amongWords : .beforeWord
    let found = labelled(in: table) + UnlabelledSizes(text: text, isShoeTable: table.isOfShoes).candidates
    let candidates = promotingTallNumbers(in: withoutDates(found.filter { $0.evidence >= least }))
    guard let best = best(of: candidates), table.hasUSColumn || !isInRange(best) else { return nil }
    return FoundValue(best.size, lines: text.lineRange(ofTokens: best.tokens))
  }

  /// Of the sizes with the strongest evidence, the one whose printings weigh the most.
  private func best(of candidates: [Candidate]) -> SizeExpression? {
    guard candidates.count > 1 else { return candidates.first?.expression }
    var votes: [String: Double] = [:]
    for candidate in candidates {
      votes[candidate.expression.size, default: 0] += weight(of: candidate.expression)
    }
    let strongest = candidates.map(\.evidence).max()
    let sizes = candidates.filter { $0.evidence == strongest }.map(\.expression)
    guard let best = sizes.max(by: { votes[$0.size, default: 0] < votes[$1.size, default: 0] }) else {
      return nil
    }
    let rival =
      sizes.filter { $0.size != best.size && $0.form == best.form }.compactMap { votes[$0.size] }.max() ?? 0
    let isBare = strongest == .alone || strongest == .loneNumber
    return isBare && votes[best.size, default: 0] < Self.clearLead * rival ? nil : best
  }

  /// Whether a size is one of a printed row such as `S M L XL`, of which a pen or a hole marks the right one.
  private func isInRange(_ size: SizeExpression) -> Bool {
    func step(at token: Int) -> Int? {
      guard text.tokens.indices.contains(token) else { return nil }
      // Numbered sizes rise in twos, and are kept clear of the letters' steps.
      if let number = text.number(token) {
        return number.isMultiple(of: 2) ? LetterSizes.ladder.count + 1 + number / 2 : nil
      }
      guard let spelling = LetterSizes.spellings[text[token]], spelling.form != .translation else {
        return nil
      }
      return LetterSizes.ladder.firstIndex(of: spelling.size)
    }
    let first = size.tokens.lowerBound
    return (first - Self.shortestRange + 1...first).contains { start in
      guard let lowest = step(at: start) else { return false }
      return (1..<Self.shortestRange).allSatisfy { step(at: start + $0) == lowest + $0 }
    }
  }

  /// Among a tour's dates and places, `UK 14` and `12` are no sizes.
  private func withoutDates(_ candidates: [Candidate]) -> [Candidate] {
    func isBeyondDoubt(_ candidate: Candidate) -> Bool {
      candidate.evidence == .label
        || (candidate.expression.form != .number && text.fillsLines(candidate.expression.tokens))
    }
    guard !candidates.allSatisfy(isBeyondDoubt), text.listsEvents else { return candidates }
    return candidates.filter(isBeyondDoubt)
  }

  /// Tall, clear print counts most, and two letters count double: `L` beside `TG` has lost its `X`.
  private func weight(of size: SizeExpression) -> Double {
    let letters = min(2, text.byteRange(ofTokens: size.tokens).count)
    return Double(letters) * text.prominence(of: size) * text.legibility(of: size.tokens)
  }

  /// A lone number that towers over a lone letter is the more prominent size.
  private func promotingTallNumbers(in candidates: [Candidate]) -> [Candidate] {
    func height(_ candidate: Candidate) -> Double {
      text.lines[text.tokens[candidate.expression.tokens.lowerBound].line].box?.height ?? 0
    }
    guard candidates.count > 1,
      let letterHeight = candidates.filter({ $0.evidence == .alone }).map(height).max()
    else { return candidates }
    return candidates.map { candidate in
      let towers = candidate.evidence == .loneNumber && height(candidate) > Self.towering * letterHeight
      return towers ? Candidate(expression: candidate.expression, evidence: .alone) : candidate
    }
  }

  private func labelled(in table: SizeTable) -> [Candidate] {
    table.sizes.compactMap { label, size in
      evidence(for: size, under: label).map { Candidate(expression: size, evidence: $0) }
    }
  }

  private func evidence(for size: SizeExpression, under label: SizeLabel.Occurrence) -> Evidence? {
    let next = size.tokens.upperBound
    let isGlued = text.marks(before: next).isEmpty
    let endsWord = !isGlued || (text[next].count > 1 && SizeLabel.words.contains(text[next]))
    guard endsWord || size.form == .chain, text.isRead(size.tokens, as: \.labelledSize) else { return nil }

    switch label.kind {
    case .us: return size.form == .translation || text.isCluttered ? nil : .usLabel
    case .plain: return .label
    case .age: return .age
    case .foreign:
      guard size.form != .translation, text.isRead(label.tokens, as: \.ambiguousText), !text.isCluttered
      else {
        return nil
      }
      if size.form != .number { return .alone }
      // A span such as `GB 38/40` may belong to a block whose main size was not read.
      let isConversion =
        size.tokens.count > 1 && (!text.isVerbatim || text.prominence(of: size) < Self.smallPrint)
      return isConversion ? nil : .foreignLabel
    case .column: return nil
    }
  }
}

extension TagText {
  func prominence(of size: SizeExpression) -> Double {
    prominence(ofLine: tokens[size.tokens.lowerBound].line)
  }
}
