// Written by scripts/fit-line-finder, from 167974 chains in 124 photos.
extension ChainFeature {
  static let intercept = -9.09

  var weight: Double {
    switch self {
    case .logGlyphCount: 1.09
    case .isPair: -0.85
    case .fillShortfall: -1.17
    case .excessAspect: 1.29
    case .logContrast: -0.58
    case .logStrokeWidth: -0.98
    case .strokeWidthDeviation: 0.36
    case .outlineComplexity: 2.36
    case .excessHorizontalEdges: -1.46
    case .diagonality: -3.31
    case .logBusierSideClutter: -0.98
    case .logQuieterSideClutter: -1.42
    case .backgroundStep: -0.39
    case .logFineness: 1.83
    }
  }
}
