import Tables
import TagPipeline

/// A column of a predictions file besides `id`, under its name in samples.csv.
///
/// No other name of a column may be that of a label, since samples.csv holds the labels too.
package struct PredictionColumn: Hashable, Sendable {
  package static let status = Self("status")
  package static let error = Self("error")
  package static let style = Self("style")
  package static let state = Self("state")
  package static let match = Self("match")
  package static let priceBasis = Self("price_basis")
  package static let compCount = Self("comp_count")
  package static let priceLow = Self("price_low", or: "low price")
  package static let priceMid = Self("price_mid", or: "mid price, price median, median price")
  package static let priceHigh = Self("price_high", or: "high price")
  package static let priceShown = Self("price_shown")
  package static let identificationScore = Self("identification_score")
  package static let pricingScore = Self("pricing_score")
  package static let score = Self("score", or: "confidence, confidence score")
  package static let band = Self("band", or: "confidence band")
  package static let eligibleForHigh = Self("eligible_for_high", or: "is eligible for high")
  package static let latency = Self("latency_ms")
  package static let saved = Self("saved")
  package static let corrected = Self("corrected")
  package static let rescanned = Self("rescanned")
  package static let sellEntered = Self("sell_entered")

  static let id = Column("id", or: "sample id, sample, image id, photo id, scan id, image, filename, file")
  static let all: [Self] =
    [status, error] + TagField.allCases.map { Self($0) } + [
      style, state, match, priceBasis, compCount, priceLow, priceMid, priceHigh, priceShown,
      identificationScore, pricingScore, score, band, eligibleForHigh,
      latency, saved, corrected, rescanned, sellEntered,
    ]

  private static let otherNamesOfFields: [TagField: String] = [
    .brand: "brand name", .rn: "rn number", .materials: "material", .country: "country of origin",
  ]
  private static let fieldColumns = Dictionary(
    uniqueKeysWithValues: TagField.allCases.map { ($0, column(for: $0)) })

  let column: Column

  package init(_ field: TagField) { column = Self.fieldColumns[field] ?? Self.column(for: field) }

  private init(_ name: String, or otherNames: String = "") { column = Column(name, or: otherNames) }

  private static func column(for field: TagField) -> Column {
    Column(field.rawValue, or: "predicted \(field.rawValue),\(otherNamesOfFields[field] ?? "")")
  }
}
