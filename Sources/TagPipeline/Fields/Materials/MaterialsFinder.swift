/// Finds the fibres of a garment's first-listed part, and claims them only when the shares make 100.
struct MaterialsFinder {
  private static let grades = Lexicon<Blend.Grade>([
    "recycl|recicl|ricicl": .recycled, "organic|biolog": .organic, "merino": .merino,
    "lambs|agneau": .lambswool,
  ])
  /// `ALL COTTON` and `PURE NEW WOOL` are older ways to say 100%.
  private static let wholes = Lexicon(listing: "all|pure|pure new|pure virgin|all virgin|pura|pur|reine")
  /// What opens a boast about the garment, whose shares are no part of its composition.
  private static let boasts = Lexicon(
    listing: """
      made with|made from|made using|crafted with|crafted from|created with|created from|spun from|contains|contain
      containing|includes|at least|up to|minimum|minimum of|more than|over|use|uses|using|label is|tag is|bag is
      I'm|I am|proudly|now|now with
      packaging is|printed on|al menos|au moins|mindestens|almeno|contiene|contient|enthält|hecho con|fabriqué avec
      """)
  /// How many later blends are searched for another printing of the first.
  private static let mostPrintings = 48

  private let text: TagText
  private let fibres: [Fibre.Mention]
  private let shares: [FibreShare]

  init(_ text: TagText) {
    self.text = text
    fibres = Fibre.mentions(in: text, text.bytes.indices)
    shares = FibreShare.all(in: text, fibres: fibres)
  }

  var materials: FoundValue<String>? {
    guard let blend = (shares.isEmpty ? nil : firstListedBlend) ?? parallelLists else {
      return shares.isEmpty ? wholeFibre : nil
    }
    let isImitation = blend.components.contains { $0.fibre == .imitation }
    return isImitation ? nil : FoundValue(blend.description, lines: blend.components.flatMap(\.lines))
  }

  private var firstListedBlend: Blend? {
    let boastLines = Set(shares.filter(isBoast).map(\.line))
    var printed = blends(ignoringLines: boastLines)
    // A boast does give the main part's fibres if nothing else does.
    let lacksMainPart = printed.isEmpty || printed.first?.part == .minor
    if lacksMainPart, !boastLines.isEmpty { printed = blends(ignoringLines: []) }

    let main = printed.first { $0.part == .main && $0.isComplete }
    if let main, printed.first?.couldBeSlogan == true { return main }
    return firstPart(of: printed) ?? main
  }

  private func isBoast(_ share: FibreShare) -> Bool {
    guard !share.range.isEmpty else { return false }
    let tokens = text.tokenRange(of: share.range)
    return text.phrase(before: tokens.lowerBound, in: Self.boasts) != nil
      || text.word(tokens.upperBound) == "of"
  }

  /// The first blend with its gaps filled, unless it is a lining under a shell that the reader missed.
  private func firstPart(of printed: ArraySlice<Blend>) -> Blend? {
    guard var blend = printed.first, blend.part != .minor || opensTag(blend) else { return nil }
    for other in printed.dropFirst().prefix(Self.mostPrintings)
    where !blend.isComplete && other.part != .minor {
      blend = blend.merged(with: other) ?? blend
    }
    return blend.completed
  }

  /// Whether nothing stands before a blend but its heading, and nothing can have been missed.
  private func opensTag(_ blend: Blend) -> Bool {
    guard text.isVerbatim, let line = blend.components.first?.lines.min() else { return false }
    return line == 0 || (line == 1 && GarmentPart.isMinorNamed(onLine: 0, in: text) && shares[0].line == line)
  }

  /// All the tag's fibres in one list, beside a list of as many shares: `65/35 POLY/COTTON`.
  private var parallelLists: Blend? {
    guard let first = fibres.first, let last = fibres.last, fibres.count > 1 else { return nil }
    let names = text.tokenRange(of: first.range.lowerBound..<last.range.upperBound)
    guard names.count == fibres.count else { return nil }
    let blends = [names.lowerBound - names.count, names.upperBound].map { start in
      Blend(
        components: zip(start..., fibres).map { token, fibre in
          guard let share = text.number(token), share > 0 else { return Blend.Component() }
          return Blend.Component(
            tenths: share * FibreShare.percent, fibre: fibre.value,
            lines: [text.tokens[token].line, text.line(at: fibre.range.lowerBound)])
        })
    }
    let isOfMinorPart = text.lines.indices.contains { GarmentPart.isMinorNamed(onLine: $0, in: text) }
    return isOfMinorPart ? nil : blends.first(where: \.isComplete)
  }

  private var wholeFibre: FoundValue<String>? {
    guard let fibre = fibres.first, fibre.value != .imitation, fibres.allSatisfy({ $0.value == fibre.value })
    else { return nil }
    let line = text.line(at: fibre.range.lowerBound)
    let lead = text.bytes[text.byteRange(ofLine: line).lowerBound..<fibre.range.lowerBound]
    return Self.wholes.contains(lead) ? FoundValue("100 \(fibre.value.name)", lines: [line]) : nil
  }

  /// The blends in printed order: a heading begins one, and so does a share that does not fit the one before.
  private func blends(ignoringLines boastLines: Set<Int>) -> ArraySlice<Blend> {
    let pairing = FibrePairing(text: text, shares: shares, fibres: fibres)
    var blends: [Blend] = []
    var previousEnd = 0
    var isInBoast = false
    for (index, share) in shares.enumerated() {
      let heading = GarmentPart(before: share, from: previousEnd, in: text)
      previousEnd = share.range.upperBound
      let continuesBoast = isInBoast && heading == nil
      isInBoast = boastLines.contains(share.line) && (continuesBoast || isBoast(share))
      let mayContinueBlend = heading == nil && !blends.isEmpty
      if isInBoast || (share.isInBrackets && mayContinueBlend) { continue }

      var component = pairing.component(ofShare: index)
      component.grade = grade(ofShare: index)
      if mayContinueBlend, blends[blends.count - 1].take(component) { continue }
      let carriedPart: GarmentPart? = blends.last?.part == .minor ? .minor : nil
      let isLining = shares.count == 1 && GarmentPart.isLining(after: share, in: text)
      blends.append(Blend(components: [component], part: isLining ? .minor : heading ?? carriedPart))
    }
    return pairing.addingStrayFibres(to: blends).drop { !$0.namesFibre }
  }

  private func grade(ofShare index: Int) -> Blend.Grade? {
    let start = shares[index].range.upperBound
    let nextShare = index + 1 < shares.count ? shares[index + 1].range.lowerBound : text.bytes.count
    let words = text.bytes[start..<max(start, nextShare)].prefix(FibrePairing.reach)
    return Self.grades.matches(in: words).first?.value
  }
}
