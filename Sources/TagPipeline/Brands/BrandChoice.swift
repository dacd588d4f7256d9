/// The brand that a tag's text and numbers point to, with the reasons.
struct BrandChoice {
  /// A number on the tag that the catalog knows.
  private struct Lead {
    let number: FoundValue<RegisteredNumber>
    let registrations: [Catalog.Registration]
  }

  /// A number that belongs to a brand or to its house, and how strongly it points to that brand.
  private struct Support {
    let lead: Lead
    let signal: Double
  }

  /// How convincing a mention is; the properties count in this order.
  private struct Rank: Comparable {
    let isSupported: Bool
    /// Whether the tag also names a house label of the brand.
    let isParent: Bool
    let weight: Double

    static func < (first: Rank, second: Rank) -> Bool {
      if first.isSupported != second.isSupported { return second.isSupported }
      if first.isParent != second.isParent { return first.isParent }
      return first.weight < second.weight
    }
  }

  /// What a product line, a learned name or a weak mention weighs against a listed name.
  private static let indirectWeight = 0.6
  /// What a luxury name weighs against another. The two share a tag in a collaboration or as the cloth's mill,
  /// and the garment is then worth what the other's are.
  private static let luxuryWeight = 0.8
  /// Shops that print their name beside the maker's.
  private static let departmentStores = Lexicon(
    listing: "Barneys New York|Bloomingdale's|Lord & Taylor|Macy's|Neiman Marcus|Nordstrom|Saks Fifth Avenue")
  /// How many of a number's brands a note names.
  private static let mostOwnersNamed = 5

  /// The brand's position in the catalog's entries.
  private(set) var entry: Int?
  private(set) var textSignal = 0.0
  private(set) var numberSignal = 0.0
  /// Whether the brand rests on nothing but a misread name or an ordinary word.
  private(set) var isDoubtful = false
  /// The product line of the chosen brand that the tag names, as read.
  private(set) var productName: String?
  private(set) var notes: [String] = []

  private var lines: [Int] = []
  private let catalog: Catalog
  private let settings: BrandSettings
  private let leads: [Lead]

  init(
    among mentions: [BrandMention], numbers: [FoundValue<RegisteredNumber>], in text: TagText,
    catalog: Catalog,
    settings: BrandSettings
  ) {
    self.catalog = catalog
    self.settings = settings
    leads = numbers.compactMap { number in
      let registrations = catalog.registrations(of: number.value)
      return registrations.isEmpty ? nil : Lead(number: number, registrations: registrations)
    }

    let mentions = mentions.filter { $0.standing != .disclaimed }
    if let mention = best(of: mentions) {
      entry = mention.entry
      isDoubtful = mention.isDoubtful
      textSignal = mention.signal
      lines = Array(mention.lines)
      notes.append(
        "The text \(text.asRead(mention.tokens).quotedInNote) \(mention.verb) \(name(mention.entry)).")
    }
    weighNumbers()
    if numberSignal > 0 { isDoubtful = false }

    let product = mentions.first { $0.isProductLine && $0.entry == entry && $0.edits == 0 }
    productName = product.map { text.asRead($0.tokens) }
    if entry == nil, let mention = mentions.first {
      notes = [
        "\(text.asRead(mention.tokens).quotedInNote) could be \(name(mention.entry)), but nothing supports it."
      ]
    }
  }

  var brand: FoundValue<Brand>? { entry.map { FoundValue(catalog.brand(at: $0), lines: lines) } }

  /// The mention that a number supports, else the most convincing; a house label goes before its parent.
  private func best(of mentions: [BrandMention]) -> BrandMention? {
    let supported = mentions.map(\.entry).sortedWithoutRepeats().filter { support(for: $0) != nil }
    let eligible = mentions.filter { $0.suffices || (supported.contains($0.entry) && !$0.isProductLine) }
    guard eligible.count > 1 else { return eligible.first }

    let names = eligible.filter { $0.suffices && !$0.isProductLine }
    let parents = Set(names.compactMap { catalog.parent(of: $0.entry) })
    func rank(_ mention: BrandMention) -> Rank {
      let brand = catalog.brand(at: mention.entry)
      let isIndirect =
        mention.isProductLine || mention.spelling.isLearned || !mention.suffices
        || Self.departmentStores.contains(brand.name.foldedBytes[...])
      let isLuxury = brand.tier == Brand.tiers.lowerBound
      return Rank(
        isSupported: supported.contains(mention.entry), isParent: parents.contains(mention.entry),
        weight: mention.signal * mention.prominence * (isIndirect ? Self.indirectWeight : 1)
          * (isLuxury ? Self.luxuryWeight : 1))
    }
    guard let winner = eligible.max(by: { rank($0) < rank($1) }) else { return nil }

    // The brand is settled by prominence, but its signal is that of its clearest printing.
    let clearer = eligible.filter { $0.entry == winner.entry && $0.signal > winner.signal }
    return clearer.max { $0.signal < $1.signal } ?? winner
  }

  /// The strongest number that belongs to a brand or to its house.
  private func support(for entry: Int) -> Support? {
    var strongest: Support?
    for lead in leads {
      for registration in lead.registrations where catalog.areRelated(registration.entry, entry) {
        let signal = registration.isConfirmed ? settings.ownNumber : settings.unconfirmedNumber
        let isStronger = strongest.map { $0.signal < signal } ?? true
        if isStronger { strongest = Support(lead: lead, signal: signal) }
      }
    }
    return strongest
  }

  /// A number's signal without brand text.
  private func signal(of lead: Lead) -> Double {
    guard lead.registrations[0].isConfirmed else { return settings.unconfirmedNumber }
    return lead.registrations.count == 1 ? settings.ownNumber : settings.parentNumber
  }

  private mutating func weighNumbers() {
    if let entry, let support = support(for: entry) {
      numberSignal = support.signal
      lines += support.lead.number.lines
      notes.append("\(description(of: support.lead)), which supports the text.")
      return
    }
    guard let lead = leads.max(by: { signal(of: $0) < signal(of: $1) }) else { return }

    guard entry != nil else {
      let choice = lead.registrations.count > 1 ? "; without brand text, the first is taken" : ""
      notes.append("\(description(of: lead))\(choice).")
      follow(lead)
      return
    }
    let textWins = textSignal >= signal(of: lead) * settings.numberInConflict
    let winner = textWins ? "text" : "number"
    notes.append(
      "Conflict: \(description(of: lead)), which disagrees with the text; only the \(winner) counts.")
    if !textWins { follow(lead) }
  }

  /// Takes the number's first brand in place of any that the text names.
  private mutating func follow(_ lead: Lead) {
    entry = lead.registrations[0].entry
    textSignal = 0
    numberSignal = signal(of: lead)
    lines = lead.number.lines
  }

  private func description(of lead: Lead) -> String {
    let owners = lead.registrations.prefix(Self.mostOwnersNamed).map { owner in
      owner.isConfirmed ? name(owner.entry) : "\(name(owner.entry)) (unconfirmed)"
    }
    return "\(lead.number.value.description) belongs to \(owners.joined(separator: ", "))"
  }

  private func name(_ entry: Int) -> String { catalog.entries[entry].brand }
}

extension String {
  private static let longestQuotation = 60

  /// The text in quotation marks, cut short if it is too long for a note.
  var quotedInNote: String {
    let isShort = utf8.count <= Self.longestQuotation
    return "“\(isShort ? self : String(prefix(Self.longestQuotation)))”"
  }
}
