// scripts/fit-line-finder writes this file, but these weights are from an earlier fit, on 80 real photos.
extension ChainFeature {
  static let intercept = -10.8

  var weight: Double {
    switch self {
    case .logGlyphCount: 1.57
    case .isPair: -0.66
    case .fillShortfall: -9.33
    case .excessAspect: 1.49
    case .logContrast: -0.65
    case .logStrokeWidth: -0.86
    case .strokeWidthDeviation: 0.97
    case .outlineComplexity: 3.4
    case .excessHorizontalEdges: -1.83
    case .diagonality: -3.86
    case .logBusierSideClutter: -1.11
    case .logQuieterSideClutter: -1.51
    case .backgroundStep: -0.41
    case .logFineness: 1.54
    }
  }
}
