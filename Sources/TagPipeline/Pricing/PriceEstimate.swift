/// A price range and its middle, in dollars.
public struct PriceRange: Codable, Hashable, Sendable {
  public var low: Double
  public var middle: Double
  public var high: Double

  public init(low: Double, middle: Double, high: Double) {
    self.low = low
    self.middle = middle
    self.high = high
  }

  /// Whether `price` lies in the range, ends included.
  public func contains(_ price: Double) -> Bool { low <= price && price <= high }
}

/// The query that found the comps, from the closest to the loosest.
public enum CompMatch: String, CaseIterable, Codable, Sendable {
  /// Brand and style.
  case style
  /// Brand and garment.
  case garment
  case brand
  /// Garment alone.
  case category
}

/// The listings that an estimate rests on, in the order of preference.
public enum PriceBasis: String, CaseIterable, Codable, Sendable {
  case sold
  case active
  case combined
}

/// Why a comp that a query found was not used.
public enum CompExclusion: String, CaseIterable, Codable, CodingKeyRepresentable, Sendable {
  case ownListing = "own listing"
  case outOfDate = "outside the date window"
  case otherBasis = "not of the basis"
  case multiple = "several pieces"
  case excludedWord = "excluded word"
  case tooCheap = "below the minimum price"
  case tooDear = "far above the median"
  case outlier = "outlier"
}

/// A resale price with its reasons.
public struct PriceEstimate: Codable, Hashable, Sendable {
  /// The figures, widened by the calibrated factor and rounded.
  public var range: PriceRange
  /// The figures as the comps give them, before the calibrated factor and rounding.
  public var rawRange: PriceRange
  public var match: CompMatch
  public var basis: PriceBasis
  /// The comps kept.
  public var compCount: Int
  /// The sold ones among them.
  public var soldCount: Int
  /// The comps that the query found and the filters dropped.
  public var dropped: [CompExclusion: Int]
  /// Whether there were too few comps for percentiles.
  public var isLimited: Bool
  /// Whether the range is wide enough for a caveat.
  public var isWide: Bool
  public var factors: [ScoreFactor]
  /// The pricing score, from 0 to 100.
  public var score: Int
  /// The percentage of the query's comps that sold; `nil` where no comp at all is an active listing.
  public var sellThrough: Double?
}

/// A comp that the query found, and what became of it.
public struct CompUse: Codable, Hashable, Sendable {
  public var comp: Comp
  /// Its weight in the estimate; `nil` when it was dropped.
  public var weight: Double?
  public var exclusion: CompExclusion?
}
