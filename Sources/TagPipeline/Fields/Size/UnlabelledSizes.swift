/// Judges the sizes that stand without a label by the words around them.
struct UnlabelledSizes {
  /// Words beside which `MEDIUM` is a heat or a colour, and `3 YEARS` a warning.
  private static let disqualifying = Lexicon(
    listing: """
      iron|heat|dry|tumble|wash|temperature|setting|weight|support|impact|load|blue|grey|gray|brown|indigo
      under|than|over|for|warranty|guarantee|runs|run|too|very|think|living|hot|warm|cool|high|low
      """)
  /// Words after which a size word goes on a sentence, even on the next line.
  private static let articles = Lexicon(listing: "a|an|on|at|with|or|contains|use|dry")
  private static let wearerList =
    "men|mens|women|womens|ladies|adult|unisex|youth|boys|girls|kids|homme|femme|petite|tall"
  /// What may share a line with a number that is a size.
  private static let wearers = Lexicon(
    listing: wearerList + "|regular|reg|short|long|average|avg|misses|plus|husky")
  /// Words beside which a single letter is a size.
  private static let introducing = Lexicon(listing: wearerList + "|regular|reg|fit|height|chest")
  /// What else may follow a size word, unlike the noun of `SMALL PARTS` or `LARGE DRYER`.
  private static let following = Lexicon(
    listing: """
      size|made|rn|ca|style|machine|hand|see|care|do|all|fits|long|short|slim|plus|baby|infant|toddler|junior|juniors
      grand|grande|tgrand|moyen|moyenne|petit|mediano|mediana|chico|chica|pequeño|pequeña|extra|très|old|only|preshrunk
      """)
  /// How many lines above and below a letter are looked at for care text.
  private static let careReach = 2
  /// How tall a letter amid care text must be not to be a piece of it, with the middling line as 1.
  private static let ownHeight = 1.15
  /// The most characters of a size that `LegibilitySettings` counts as short.
  private static let longestShortSize = 2
  private static let bodyUnits = Lexicon(listing: "cm|kg|lb|lbs")

  let text: TagText
  /// Whether the tag is a shoe's, where a letter is a width.
  let isShoeTable: Bool

  var candidates: [SizeFinder.Candidate] {
    var candidates: [SizeFinder.Candidate] = []
    var numbers: [SizeExpression] = []
    var next = 0
    while next < text.tokens.count {
      guard !text.tokens[next].continuesWord,
        let size = text.sizeExpression(at: next) ?? text.misreadSize(at: next)
      else {
        next += 1
        continue
      }
      next = size.tokens.upperBound
      guard isLegible(size) else { continue }

      if explainsItself(size) {
        candidates.append(SizeFinder.Candidate(expression: size, evidence: .age))
      } else if size.form == .number {
        if text.fillsLines(size.tokens) || sharesLineWithWearer(size.tokens) { numbers.append(size) }
      } else if let evidence = evidence(for: size) {
        candidates.append(SizeFinder.Candidate(expression: size, evidence: evidence))
      }
    }

    for size in LoneNumbers(text: text).sizes(among: numbers) {
      candidates.append(SizeFinder.Candidate(expression: size, evidence: .loneNumber))
    }
    return candidates
  }

  /// Whether a size with a letter opens its line and what it fits follows: `4T (104 cm)`, `2X (18W-20W)`.
  private func explainsItself(_ size: SizeExpression) -> Bool {
    let next = size.tokens.upperBound
    let hasLetter = size.size == "NB" || (size.form == .number && text.tokens[next - 1].kind == .letters)
    guard hasLetter, text.startsLine(size.tokens.lowerBound), !text.startsLine(next), text.number(next) != nil
    else { return false }
    let isPlusSize = size.size.hasSuffix("X") && text.marks(before: next).contains(.opening)
    return isPlusSize || text.has(Self.bodyUnits, at: next + 1) || text.has(Self.bodyUnits, at: next + 2)
  }

  /// `BOYS 10-12` or `32 REGULAR`, but not `CHEST 40`.
  private func sharesLineWithWearer(_ tokens: Range<Int>) -> Bool {
    let others = text.lineTokens[text.tokens[tokens.lowerBound].line].lazy.filter {
      !tokens.contains($0) && !text.tokens[$0].continuesWord
    }
    return others.allSatisfy { Self.wearers.contains(text[$0]) }
      && text.hasNeighbour(of: tokens, in: Self.wearers)
  }

  private func isLegible(_ size: SizeExpression) -> Bool {
    guard text.fillsLines(size.tokens) || standsApart(size.tokens) else { return false }
    guard isShort(size.tokens) else { return text.isRead(size.tokens, as: \.longSize) }
    return text.isRead(size.tokens, as: \.shortSize) && !text.isCluttered
  }

  private func isShort(_ tokens: Range<Int>) -> Bool {
    text.byteRange(ofTokens: tokens).count <= Self.longestShortSize
  }

  private func evidence(for size: SizeExpression) -> SizeFinder.Evidence? {
    let tokens = size.tokens
    let isAlone = text.fillsLines(tokens)
    let isUppercase = !text.hasLowercase(in: tokens)
    let isCaseRight = isUppercase || (text.isRead(tokens, as: \.verbatim) && !text.isCluttered)
    switch size.form {
    case .word:
      return evidence(forWord: tokens)
    case .measure:
      return isPartOfSentence(tokens) ? nil : .unmistakable
    case .age:
      return isPartOfSentence(tokens) ? nil : .age
    case .chain:
      let isLong = !isShort(tokens) || tokens.count > 1
      return isCaseRight && (isAlone || isLong) ? .unmistakable : nil
    case .letters where isShoeTable:
      return nil
    case .letters where isAlone:
      // A capital S, and the X of XL, look just like small ones.
      let isCapital = isCaseRight || size.size == "S" || size.size.contains("X")
      return isCapital && !isPieceOfCareText(tokens) ? .alone : nil
    case .letters:
      return isUppercase && isSizeAmongWords(size) ? .amongWords : nil
    case .translation:
      let isClear = isUppercase && text.isRead(tokens, as: \.ambiguousText)
      let couldBeDryCleaning = text.word(tokens.lowerBound) == "p"
      return isAlone && isClear && !couldBeDryCleaning && !couldBeBuckle(tokens) ? .alone : nil
    case .number:
      return nil
    }
  }

  private func evidence(forWord tokens: Range<Int>) -> SizeFinder.Evidence? {
    guard !isPartOfSentence(tokens) else { return nil }
    guard describesNextWord(tokens) else { return followsOtherWords(tokens) ? .amongWords : .unmistakable }
    // `LARGE BLACK` may open a list of the garment's facts.
    let opensFacts =
      text.startsLine(tokens.lowerBound) && Vocabulary.words[text[tokens.upperBound]] == .description
    let isAmongWording = text.isTagWording(line: text.tokens[tokens.lowerBound].line)
    return opensFacts && !isAmongWording ? .beforeWord : nil
  }

  /// A single `G` away from any tag is as likely a ring or a buckle, unless a second language repeats it.
  private func couldBeBuckle(_ tokens: Range<Int>) -> Bool {
    let letter = text.word(tokens.lowerBound)
    let isRepeated = text.word(tokens.lowerBound - 1) == letter || text.word(tokens.upperBound) == letter
    return letter.count == 1 && !isRepeated && !text.isVerbatim && !text.hasTagWording
  }

  /// Whether the tokens are words of their own, unlike the `S` of `U.S.A.` and the `M` of `H&M` or `M2043`.
  private func standsApart(_ tokens: Range<Int>) -> Bool {
    func partsWords(_ marks: Marks) -> Bool {
      !marks.isSubset(of: [.point, .comma, .apostrophe, .dash, .times]) && !marks.contains(.ampersand)
    }
    return partsWords(text.tokens[tokens.lowerBound].before)
      && partsWords(text.tokens[tokens.upperBound - 1].after)
  }

  private func isPartOfSentence(_ tokens: Range<Int>) -> Bool {
    if text.hasNeighbour(of: tokens, in: Self.disqualifying) { return true }
    let first = tokens.lowerBound
    guard text.tokens[first].kind == .letters, text.has(Self.articles, at: first - 1) else { return false }
    // `LINE DRY` ends its sentence before any size but `MEDIUM`, and so does the `A` of `U.S.A`.
    if text.word(first - 1) == "dry" { return text.word(first) == "medium" }
    return text.tokens[first - 1].before == .space
      && text.tokens[first - 1].after.isSubset(of: [.space, .newline])
  }

  private func describesNextWord(_ tokens: Range<Int>) -> Bool {
    let next = tokens.upperBound
    guard [.space, .dash].contains(text.marks(before: next)), text.tokens[next].kind == .letters else {
      return false
    }
    let word = text[next]
    let goesWithSizes =
      Self.following.contains(word) || Self.introducing.contains(word) || SizeLabel.words.contains(word)
    return word.count > 1 && !goesWithSizes && !Fibre.names.contains(word)
      && text.sizeExpression(at: next) == nil
  }

  private func followsOtherWords(_ tokens: Range<Int>) -> Bool {
    let first = tokens.lowerBound
    return text.tokens[first].before == .space && text.tokens[first - 1].kind == .letters
      && !text.hasNeighbour(of: tokens, in: Self.introducing)
  }

  /// A reader that loses most of a line can leave one letter of it, no taller than the care text all round.
  private func isPieceOfCareText(_ tokens: Range<Int>) -> Bool {
    let line = text.tokens[tokens.lowerBound].line
    guard text.byteRange(ofTokens: tokens).count == 1, !text.isRead(tokens, as: \.shortNumber),
      let height = text.relativeHeight(ofLine: line), height < Self.ownHeight
    else { return false }
    let above = (0..<line).suffix(Self.careReach)
    let below = (line + 1..<text.lines.count).prefix(Self.careReach)
    return above.contains(where: text.isCareText(line:)) && below.contains(where: text.isCareText(line:))
  }

  /// `XL` is a size anywhere; a single letter needs the right company or a line's edge.
  private func isSizeAmongWords(_ size: SizeExpression) -> Bool {
    if size.size.contains("X") { return true }
    let first = size.tokens.lowerBound
    let next = size.tokens.upperBound
    guard text.byteRange(ofTokens: size.tokens).count == 1 else {
      return text.startsLine(first) && text.marks(before: next).contains(.opening)
    }
    guard text.tokens[first].after.isDisjoint(with: [.point, .comma]) else { return false }
    if text.hasNeighbour(of: size.tokens, in: Self.introducing) { return true }
    let isInitial = !text.startsLine(next) && text[next].count == 1 && text.number(next) == nil
    if isInitial { return false }

    let opensNote = text.number(next) != nil || text.marks(before: next).contains(anyOf: [.opening, .slash])
    if text.isVerbatim { return opensNote || text.startsLine(first) || text.startsLine(next) }
    guard text.isRead(size.tokens, as: \.ambiguousText) else { return false }
    let followsCode = text.startsLine(next) && text.number(first - 1) != nil
    return text.startsLine(first) ? opensNote : followsCode
  }
}
