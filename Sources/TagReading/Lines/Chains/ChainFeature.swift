import Foundation

/// The inputs of the logistic regression that ranks chains.
///
/// Several are hinges: 0 over the range that print usually has, and growing beyond it. After adding or changing one,
/// give it any weight so that the code compiles, and run scripts/fit-line-finder.
enum ChainFeature: CaseIterable {
  case logGlyphCount
  /// 1 for a chain of only two glyphs, and otherwise 0.
  case isPair
  /// How much less of its box a glyph fills than a letter does.
  case fillShortfall
  /// How much wider for its height a glyph is than a letter, as a logarithm.
  case excessAspect
  case logContrast
  case logStrokeWidth
  /// How far that is from the usual stroke's, either way.
  case strokeWidthDeviation
  case outlineComplexity
  /// How much more of the edges are horizontal than in print, as along a seam.
  case excessHorizontalEdges
  case diagonality
  /// The edges just outside the box, on the side that has more of them.
  case logBusierSideClutter
  case logQuieterSideClutter
  case backgroundStep
  case logFineness

  // Where a feature is capped, or its hinge bends.
  private static let mostGlyphs = 16
  private static let usualFill = 0.4
  private static let usualAspect = 1.1
  private static let usualStrokeWidth = 0.17
  private static let mostOutlineComplexity = 1.5
  private static let usualLogEdgeRatio = -0.4
  private static let mostBackgroundStep = 3.0

  func value(of chain: Chain, texture: Texture) -> Double {
    switch self {
    case .logGlyphCount: log(Double(min(chain.glyphs.count, Self.mostGlyphs)))
    case .isPair: chain.glyphs.count == 2 ? 1 : 0
    case .fillShortfall: max(0, Self.usualFill - chain.fill)
    case .excessAspect: max(0, log(chain.glyphAspect / Self.usualAspect))
    case .logContrast: log(Double(chain.contrast))
    case .logStrokeWidth: log(chain.strokeWidth)
    case .strokeWidthDeviation: abs(log(chain.strokeWidth) - log(Self.usualStrokeWidth))
    case .outlineComplexity: min(chain.outlineComplexity, Self.mostOutlineComplexity)
    case .excessHorizontalEdges: max(0, log(texture.horizontalEdgeRatio) - Self.usualLogEdgeRatio)
    case .diagonality: texture.diagonality
    case .logBusierSideClutter: log(texture.clutter.upperBound)
    case .logQuieterSideClutter: log(texture.clutter.lowerBound)
    case .backgroundStep: min(texture.backgroundStep, Self.mostBackgroundStep)
    case .logFineness: log(texture.fineness)
    }
  }
}
