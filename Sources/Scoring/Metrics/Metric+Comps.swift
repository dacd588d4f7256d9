import Judging
import TagPipeline

/// How good the comps behind the estimates are. None of these needs a sale.
extension Metric {
  package static let compMatchRate = Metric(
    "comp_match_rate", "Comps of the item's brand and kind", .higherIsBetter,
    measure: .mean { $0.compMatchShare },
    isRanked: true)

  package static let compDepth = Metric(
    "comp_depth", "Median comps kept", .higherIsBetter, unit: .number,
    measure: .median { $0.estimate == nil ? nil : $0.compCount.map(Double.init) })

  /// The query had to give up the garment, or the brand.
  package static let compFallbackRate = Metric(
    "comp_fallback_rate", "Priced by a fallback query", .lowerIsBetter,
    measure: .share { $0.match.map { $0 == .brand || $0 == .category } })
}
