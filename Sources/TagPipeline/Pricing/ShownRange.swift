extension EstimateSettings {
  static let factorLimits = 0.001...1e6
  private static let marginLimits = 0...1e6

  /// The comps' figures widened by the calibrated factor for their count, and rounded.
  package func finished(_ raw: PriceRange, compCount: Int) -> PriceRange {
    let factor = rangeFactors.last { $0.fromComps <= compCount }?.factor.usable(in: Self.factorLimits) ?? 1
    // A factor below 1 narrows the range, but never past its middle.
    return PriceRange(
      low: rounded(min(raw.low / factor, raw.middle)), middle: rounded(raw.middle),
      high: rounded(max(raw.high * factor, raw.middle)))
  }

  /// What the shopper sees of an estimate in a band: the low band widens it, the insufficient band hides it.
  package func shown(_ range: PriceRange, in band: Band) -> PriceRange? {
    guard band.showsPrice else { return nil }
    guard band == .low else { return range }
    let margin = (lowBandWidening.usable(in: Self.marginLimits) ?? 0) * range.middle
    let floor = lowBandFloor.usable(in: Self.marginLimits) ?? 0
    return PriceRange(
      low: min(rounded(max(range.low - margin, floor)), range.middle), middle: range.middle,
      high: rounded(range.high + margin))
  }
}
