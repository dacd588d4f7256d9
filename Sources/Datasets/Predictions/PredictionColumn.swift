import Tables
import TagPipeline

/// A column of a predictions file besides `id`, under its name in samples.csv or in the app's `scans` table.
///
/// No other name of a column may be that of a label, since samples.csv holds the labels too.
package struct PredictionColumn: Hashable, Sendable {
  package static let status = Self(Column("status", or: "processing status"))
  package static let error = Self(Column("error", or: "error message"))
  package static let style = Self("style")
  package static let state = Self("state")
  package static let match = Self("match")
  package static let priceBasis = Self("price_basis")
  package static let compCount = Self("comp_count")
  package static let priceLow = Self(Column("price_low", or: "price low"))
  package static let priceMid = Self(Column("price_mid", or: "price mid|middle|median"))
  package static let priceHigh = Self(Column("price_high", or: "price high"))
  package static let priceShown = Self("price_shown")
  package static let identificationScore = Self("identification_score")
  package static let pricingScore = Self("pricing_score")
  package static let score = Self(Column("score", or: "confidence score", "confidence"))
  package static let band = Self(Column("band", or: "confidence band|level"))
  package static let eligibleForHigh = Self(Column("eligible_for_high", or: "eligible for high"))
  package static let latency = Self(Column("latency_ms", or: "processing time ms"))
  package static let saved = Self("saved")
  package static let corrected = Self("corrected")
  package static let rescanned = Self("rescanned")
  package static let sellEntered = Self("sell_entered")
  package static let useful = Self("useful")
  package static let light = Self(Column("light", or: "buy signal|light"))
  package static let platform = Self(Column("platform", or: "best platform"))
  package static let expectedProfit = Self(Column("expected_profit", or: "estimated profit"))
  package static let cost = Self("estimated_cost")

  static let id = Column("id", or: "sample [id]", "scan id", "image|photo id", "image", "filename", "file")
  static let all: [Self] =
    [status, error] + TagField.allCases.map { Self($0) } + [
      style, state, match, priceBasis, compCount, priceLow, priceMid, priceHigh, priceShown,
      identificationScore, pricingScore, score, band, eligibleForHigh,
      latency, saved, corrected, rescanned, sellEntered, useful, light, platform, expectedProfit, cost,
    ]

  private static let fieldColumns = Dictionary(
    uniqueKeysWithValues: TagField.allCases.map { ($0, column(for: $0)) })

  let column: Column

  package init(_ field: TagField) { column = Self.fieldColumns[field] ?? Self.column(for: field) }

  private init(_ name: String) { column = Column(name) }

  private init(_ column: Column) { self.column = column }

  private static func column(for field: TagField) -> Column {
    let name = field.rawValue
    return switch field {
    case .brand: Column(name, or: "brand [predicted name]")
    case .rn: Column(name, or: "rn [predicted tag number]")
    case .materials: Column(name, or: "material [predicted]")
    case .country: Column(name, or: "country [predicted origin]")
    default: Column(name, or: "\(name) [predicted]")
    }
  }
}

/// The prices of one basis. The app's `scans` table has those of all three, and not the ones that it showed.
struct BasisColumns {
  static let all = PriceBasis.allCases.map(BasisColumns.init)

  let basis: PriceBasis
  let low: Column
  let middle: Column
  let high: Column
  let count: Column

  var columns: [Column] { [low, middle, high, count] }

  private init(_ basis: PriceBasis) {
    self.basis = basis
    low = Column("\(basis.rawValue)_price_low")
    middle = Column("\(basis.rawValue)_price_median")
    high = Column("\(basis.rawValue)_price_high")
    count = Column("\(basis.rawValue)_comp_count")
  }
}
