/// Finds the fibres of a garment's first-listed part, and claims them only when the shares make 100.
struct MaterialsFinder {
  private static let grades = Lexicon<Blend.Grade>([
    "recycl|recicl|ricicl": .recycled, "organic|biolog": .organic, "merino": .merino,
    "lambs|agneau": .lambswool,
  ])
  /// `ALL COTTON` and `PURE NEW WOOL` are older ways to say 100%.
  private static let wholes = Lexicon(listing: "all|pure|pure new|pure virgin|all virgin|pura|pur|reine")
  /// How many later blends are searched for another printing of the first.
  private static let mostPrintings = 48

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
    let blend = firstPart(of: printed) ?? printed.first { $0.part == .main && $0.isComplete }
    return blend.map { Finding($0.description, lines: $0.components.flatMap(\.lines)) }
  }

  /// The first blend with its gaps filled, unless it is a lining under a shell that the reader missed.
  private func firstPart(of printed: ArraySlice<Blend>) -> Blend? {
    guard var blend = printed.first, text.isRecorded || blend.part != .minor else { return nil }
    for other in printed.dropFirst().prefix(Self.mostPrintings)
    where !blend.isComplete && other.part != .minor {
      blend = blend.merged(with: other) ?? blend
    }
    return blend.completed
  }

  private var wholeFibre: Finding<String>? {
    guard let fibre = fibres.first, fibres.allSatisfy({ $0.value == fibre.value }) else { return nil }
    let line = text.line(at: fibre.range.lowerBound)
    guard Self.wholes.contains(text.bytes[text.byteRange(ofLine: line).lowerBound..<fibre.range.lowerBound])
    else { return nil }
    return Finding("100 \(fibre.value.name)", lines: [line])
  }

  /// The blends in printed order: a heading begins one, and so does a share that does not fit the one before.
  private func blends() -> [Blend] {
    let pairing = FibrePairing(text: text, shares: shares, fibres: fibres)
    var (blends, blend, previousEnd) = ([Blend](), Blend(), 0)
    for (index, share) in shares.enumerated() {
      let heading = GarmentPart(before: share, from: previousEnd, in: text)
      previousEnd = share.range.upperBound
      if share.isInBrackets, heading == nil, !blend.components.isEmpty { continue }
      var component = pairing.component(ofShare: index)
      component.grade = grade(after: share, upTo: shares[(index + 1)...].first)
      if heading == nil, index > 0, blend.take(component) { continue }
      blends.append(blend)
      blend = Blend(components: [component], part: heading ?? (blend.part == .minor ? .minor : nil))
    }
    return pairing.addingStrayFibres(to: Array((blends + [blend]).dropFirst()))
  }

  private func grade(after share: Share, upTo next: Share?) -> Blend.Grade? {
    let end = max(share.range.upperBound, next?.range.lowerBound ?? text.bytes.count)
    return Self.grades.matches(in: text.bytes[share.range.upperBound..<end].prefix(FibrePairing.reach)).first?
      .value
  }
}
