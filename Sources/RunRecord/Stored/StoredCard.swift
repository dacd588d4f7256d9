import TagPipeline

/// A `ResultCard` as a run folder keeps it.
package struct StoredCard: Codable, Hashable, Sendable {
  package var title: String
  package var warning: String?
  package var isPriceRough = false
  package var priceLine: String?
  package var caveats: [String] = []
  package var actions: [String]

  init(_ card: ResultCard) {
    title = card.title
    warning = card.warning
    isPriceRough = card.isPriceRough
    priceLine = card.priceLine
    caveats = card.caveats
    actions = card.actions
  }
}

/// Version 1.0.0 stored no card. Its wording is kept here, and must not follow the app's as that changes.
extension StoredCard {
  init(inFirstVersion appraisal: StoredAppraisal) {
    let isStyleAName = appraisal.style?.contains(where: \.isNumber) == false
    let product = isStyleAName ? appraisal.style : appraisal.garment
    let item = (appraisal.tag.brand?.name ?? "unbranded") + " " + (product ?? "item")
    let article = "aeiou".contains(item.prefix(1).lowercased()) ? "an" : "a"

    switch appraisal.band {
    case .high, .medium:
      title = appraisal.band == .high ? item : "Likely \(article) \(item)"
      actions = ["Save"]
    case .low:
      title = "This might be \(article) \(item)"
      warning = "We're not sure about this one"
      actions = ["Rescan", "Save Anyway"]
    case .insufficient:
      title = "Not enough data"
      actions = ["Manual entry"]
    }

    if let estimate = appraisal.estimate, appraisal.band != .insufficient {
      describe(estimate, of: appraisal)
    } else if appraisal.state == .noComps {
      priceLine = "No comparables found"
    } else if appraisal.state == .noText {
      priceLine = "Couldn't read the tag"
    }
  }

  private mutating func describe(_ estimate: StoredEstimate, of appraisal: StoredAppraisal) {
    isPriceRough = appraisal.band == .low
    if estimate.isLimited { caveats.append("Based on limited data") }
    if estimate.isWide { caveats.append("Prices vary widely for this item") }
    priceLine =
      switch (estimate.match, appraisal.garment, estimate.soldCount) {
      case (.category, let garment?, _): "Estimated from similar \(garment) items — results may vary"
      case (_, _, 0): "Based on active listings only — no recent sales found"
      case (_, _, 1...2): "Based on limited sales data"
      case (_, _, let sales): "Based on \(sales) recent sales"
      }
  }
}
