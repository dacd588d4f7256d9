extension LineBox {
  /// A box that grows by more than this has taken in a frame or the next line.
  private static let mostGrowth = 1.25
  /// The share of the strokes' edges, above those of the background, that is left where the strokes end.
  private static let fadedShare: Float = 0.2
  /// Letters reach at least this many rows from the middle of a view that is ten rows high.
  private static let leastReach = 3
  /// The rows that are added to a measured reach.
  private static let spareRows = 0.2

  /// The quantiles of a line's grays that stand for its background and its ink, and of its edges for a stroke's.
  private static let backgroundQuantile = 0.2
  private static let inkQuantile = 0.95
  /// The share of the contrast that a sharp edge covers within two pixels of a view twenty rows high.
  private static let sharpShare: Float = 0.8

  /// The box moved and sized to where its strokes end, above and below.
  func refitted(in pyramid: Pyramid) -> LineBox {
    let view = LineView(self, height: 10, margin: (0, 6), in: pyramid)
    let profile = view.grays.gradient.profile(over: view.columns)
    let core = profile[view.boxRows].mean

    /// The rows from the middle to where the edges have nearly died away.
    func reach(_ outward: [Float]) -> Double {
      let outer = outward[Self.leastReach...]
      let floor = outer.min() ?? 0
      let limit = floor + Self.fadedShare * max(0, core - floor)
      let row = outer.firstIndex { $0 <= limit } ?? view.boxRows.count / 2
      let drop = outward[row - 1] - outward[row]
      let overshoot = drop > 0 ? min(1, (limit - outward[row]) / drop) : 0
      return Double(row) + Self.spareRows - Double(overshoot)
    }

    let half = view.rows.count / 2
    let above = reach(profile[..<half].reversed())
    let below = reach(Array(profile[half...]))
    var box = self
    box.rectangle.center = point(along: 0, down: (below - above) / 2 * view.step.y)
    box.rectangle.height = (above + below) * view.step.y
    return box.height < Self.mostGrowth * height ? box : self
  }

  /// From 0 for a smear to 1 when ink gives way to background within a tenth of the letters' height.
  func sharpness(in pyramid: Pyramid) -> Double {
    let view = LineView(self, height: 20, margin: (2, 2), in: pyramid)
    let grays = view.grays.values
    let contrast = grays.quantile(Self.inkQuantile) - grays.quantile(Self.backgroundQuantile)
    let edges = view.grays.gradient[view.columns, view.boxRows].map(abs)
    let strokeEdge = edges.quantile(Self.inkQuantile)
    return min(1, Double(strokeEdge / max(1, Self.sharpShare * contrast)))
  }
}
