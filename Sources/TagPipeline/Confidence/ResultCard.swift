/// An appraisal in the words that the shopper reads.
public struct ResultCard: Codable, Hashable, Sendable {
  /// The light's word, which leads the card: "Good buy".
  public var light: String?
  /// The item's name in the band's wording: "Likely a Patagonia jacket".
  public var title: String
  public var warning: String?
  /// Whether the price is marked "est.".
  public var isPriceRough: Bool
  /// The line under the price, or the one that stands in its place.
  public var priceLine: String?
  public var caveats: [String]
  /// The buttons, the main one first.
  public var actions: [String]

  init(_ appraisal: Appraisal) {
    let band = appraisal.band
    let shown = band.showsPrice ? appraisal.estimate : nil
    light = appraisal.advice?.light.title
    title = Self.title(of: appraisal)
    warning = band == .low ? "We're not sure about this one" : nil
    isPriceRough = band == .low && shown != nil
    priceLine = shown.map { Self.source(of: $0, garment: appraisal.garment) } ?? Self.excuse(appraisal.state)
    caveats = []
    if shown?.isLimited == true { caveats.append("Based on limited data") }
    if shown?.isWide == true { caveats.append("Prices vary widely for this item") }
    actions =
      switch band {
      case .high, .medium: ["Save"]
      case .low: ["Rescan", "Save Anyway"]
      case .insufficient: ["Manual entry"]
      }
  }

  private static func title(of appraisal: Appraisal) -> String {
    // A style number means nothing to a shopper; a product name does.
    let product = appraisal.style.flatMap { $0.contains(where: \.isNumber) ? nil : $0 }
    let name = "\(appraisal.tag.brand?.name ?? "unbranded") \(product ?? appraisal.garment ?? "item")"
    let startsWithVowel = ["a", "e", "i", "o", "u"].contains(name.prefix(1).lowercased())
    let article = startsWithVowel ? "an" : "a"
    return switch appraisal.band {
    case .high: name
    case .medium: "Likely \(article) \(name)"
    case .low: "This might be \(article) \(name)"
    case .insufficient: "Not enough data"
    }
  }

  private static func source(of estimate: PriceEstimate, garment: String?) -> String {
    if estimate.match == .category, let garment {
      return "Estimated from similar \(garment) items — results may vary"
    }
    return switch estimate.soldCount {
    case 0: "Based on active listings only — no recent sales found"
    case 1, 2: "Based on limited sales data"
    default: "Based on \(estimate.soldCount) recent sales"
    }
  }

  private static func excuse(_ state: Appraisal.State) -> String? {
    switch state {
    case .noComps: "No comparables found"
    case .noText, .error: "Couldn't read the tag"
    case .priced, .categoryOnly: nil
    }
  }
}
