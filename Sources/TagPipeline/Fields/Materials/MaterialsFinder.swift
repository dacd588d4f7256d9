/// Finds the fibres of a garment's first-listed part, and claims them only when the shares make 100.
struct MaterialsFinder {
  private enum Part { case main, minor }

  private static let headings = Lexicon<Part>([
    """
    shell|body|self|outer|outershell|main|face|corps|extérieur|exterior|cuerpo|oberstoff|obermaterial|tronc|面料
    """: .main,
    """
    lining|linings|doublure|forro|futter|fodera|voering|rib|ribbing|trim|garniture|contrast|pocket|pockets|pocketing
    filling|fill|filler|padding|insulation|relleno|collar|cuffs|gusset|crotch|panels|inset|sleeves|hood|里料
    """: .minor,
  ])
  private static let recycled = Lexicon(listing: "recycl|recicl|ricicl|organic|biolog|merino|lambs")
  /// `ALL COTTON` and `PURE NEW WOOL` are older ways to say 100%.
  private static let wholes = Lexicon(listing: "all|pure|pure new|pure virgin|all virgin|pura|pur|reine")
  /// How many bytes may stand between a share and its fibre, as in `60% RESPONSIBLY SOURCED ORGANIC COTTON`.
  private static let reach = 48

  private let text: TagText
  private let fibres: [Lexicon<Fibre>.Match]
  private let shares: [Share]

  init(_ text: TagText) {
    self.text = text
    fibres = Fibre.mentions(in: text, text.bytes.indices)
    shares = Share.all(in: text, fibreStarts: Set(fibres.map(\.range.lowerBound)))
  }

  var materials: Finding<String>? {
    guard !shares.isEmpty else { return wholeFibre }
    let printed = blends().drop { !$0.components.contains { $0.fibre != nil } }
    guard var blend = printed.first, text.isRecorded || !blend.isMinorPart else { return nil }
    for other in printed.dropFirst().prefix(Self.reach) where !blend.isComplete && !other.isMinorPart {
      blend = blend.merged(with: other) ?? blend
    }
    return blend.completed.map { Finding($0.description, lines: $0.components.flatMap(\.lines)) }
  }

  private var wholeFibre: Finding<String>? {
    guard let fibre = fibres.first, fibres.allSatisfy({ $0.value == fibre.value }) else { return nil }
    let line = text.line(at: fibre.range.lowerBound)
    guard Self.wholes.contains(text.bytes[text.byteRange(ofLine: line).lowerBound..<fibre.range.lowerBound]) else { return nil }
    return Finding("100 \(fibre.value.name)", lines: [line])
  }

  /// The blends in printed order: a heading begins one, and so does a share that does not fit the one before.
  private func blends() -> [Blend] {
    let pairing = FibrePairing(text: text, shares: shares, fibres: fibres)
    var (blends, blend, previousEnd) = ([Blend](), Blend(), 0)
    for (index, share) in shares.enumerated() {
      let heading = heading(in: previousEnd..<max(previousEnd, share.range.lowerBound), before: share)
      previousEnd = share.range.upperBound
      if share.isInBrackets, heading == nil, !blend.components.isEmpty { continue }
      var component = pairing.component(ofShare: index)
      component.isRecycled = isQualified(share, upTo: shares[(index + 1)...].first)
      if heading == nil, index > 0, blend.take(component) { continue }
      blends.append(blend)
      blend = Blend(components: [component], isMinorPart: heading.map { $0 == .minor } ?? blend.isMinorPart)
    }
    return pairing.addingStrayFibres(to: Array((blends + [blend]).dropFirst()))
  }

  /// The last heading between two shares that stands on the second one's line or the line before.
  private func heading(in range: Range<Int>, before share: Share) -> Part? {
    let found = Self.headings.matches(in: text.bytes[range].suffix(Self.reach)) { match in
      text.isBoundary(match.range.lowerBound) && text.isBoundary(match.range.upperBound)
        && text.line(at: match.range.lowerBound) >= share.line - 1
        && !["of", "excluding", "de"].contains(text.word(text.token(at: match.range.lowerBound) - 1))
    }
    // `BODY LINING` is a lining, but `SHELL/LINING` and `BODY AND TRIM` include the main part.
    guard let last = found.last, let first = found.first else { return nil }
    let isJoint = first.value == .main && text.marks(before: text.token(at: last.range.lowerBound)) != .space
      || text.word(text.token(at: last.range.lowerBound) - 1) == "and"
    return isJoint && text.line(at: first.range.lowerBound) == text.line(at: last.range.lowerBound) ? first.value : last.value
  }

  private func isQualified(_ share: Share, upTo next: Share?) -> Bool {
    let end = max(share.range.upperBound, next?.range.lowerBound ?? text.bytes.count)
    return !Self.recycled.matches(in: text.bytes[share.range.upperBound..<end].prefix(Self.reach / 2)).isEmpty
  }
}
