/// Follows a line beyond the ends of a box, since a chain stops at a letter that is broken or touches something.
struct LineFollower {
  // In pixels of the view.
  private static let height = 10
  private static let sideMargin = 6 * height
  /// The columns that are judged at once.
  private static let window = 8
  private static let widestSpace = 15
  /// A line has blank space beside it, so one of this many rows above or below must be nearly free of edges.
  private static let borderRows = 3
  private static let mostDrift: Float = 3

  // Shares of the line's contrast.
  private static let mostBackgroundChange: Float = 0.45
  private static let mostInkOvershoot: Float = 0.8
  private static let leastContrast: Float = 0.45

  // Shares of the strength of the line's edges.
  private static let leastStrength: Float = 0.35
  private static let mostBorderStrength: Float = 0.45

  // The weight of a new measure in each exponential moving average.
  private static let driftRate: Float = 0.4
  private static let backgroundRate: Float = 0.3
  private static let inkRate: Float = 0.15

  private static let mostExtensions = 4
  /// A line that grows by fewer of its heights than this has found both its ends.
  private static let leastGrowth = 2.0
  /// A line more of its heights long than this may bend.
  private static let bendingAspect = 7.0

  /// How many rows below the box the text lies at one column of the view.
  private struct Drift {
    var column: Int
    var rows: Float
  }

  /// What was found beyond one end of the box.
  private struct Growth {
    var lastInkedColumn: Int
    var drifts: [Drift] = []
  }

  private let view: LineView
  private let gradient: Plane
  /// The strength of the box's own edges, and the row of their centroid.
  private let ownStrength: Float
  private let ownCentroid: Float
  /// The grays of the box's own background and ink.
  private let ownBackground: Float
  private let ownInk: Float

  /// The whole line that `seed` is part of.
  static func line(through seed: LineBox, in pyramid: Pyramid) -> LineBox {
    var box = seed
    for _ in 0..<mostExtensions {
      let width = box.width
      box = LineFollower(box, in: pyramid).extended()
      if box.width < width + leastGrowth * box.height { break }
    }
    return box
  }

  private init(_ box: LineBox, in pyramid: Pyramid) {
    let margin = (Self.sideMargin, Self.borderRows + Int(Self.mostDrift))
    let view = LineView(box, height: Self.height, margin: margin, in: pyramid)
    self.view = view
    gradient = view.grays.gradient

    let profile = gradient.profile(over: view.boxColumns)[view.boxRows]
    ownStrength = profile.mean
    ownCentroid = profile.centroid

    let starts = stride(from: view.boxColumns.lowerBound, to: view.boxColumns.upperBound, by: Self.window)
    let blocks = starts.map { view.grays[$0..<$0 + Self.window, view.boxRows] }
    ownBackground = blocks.compactMap { $0.min() }.mean
    ownInk = blocks.compactMap { $0.max() }.mean
  }

  /// The box fitted to its own letters and to those beside it in the view.
  private func extended() -> LineBox {
    let box = view.box
    let own = view.boxColumns
    let before = follow(from: own.lowerBound, by: -1)
    let after = follow(from: own.upperBound - 1, by: 1)
    if before.drifts.isEmpty && after.drifts.isEmpty { return box }

    let start = view.along(before.lastInkedColumn)
    let end = view.along(after.lastInkedColumn + 1)
    let middle = (start + end) / 2
    let ownColumns = stride(from: own.lowerBound, through: own.upperBound, by: Self.height / 2)
    let drifts = ownColumns.map { Drift(column: $0, rows: 0) } + before.drifts + after.drifts
    let points = drifts.map { drift in
      let along = view.along(drift.column)
      return SIMD2(along - middle, Double(drift.rows) * view.step.y + box.bend * along * along)
    }
    let midline = Parabola(fitting: points, bends: end - start > Self.bendingAspect * box.height)

    var line = box
    line.rectangle.center = box.rectangle.point(along: middle, down: midline.offset)
    line.rectangle.width = end - start
    line.bend = midline.bend
    return line.turned(bySlope: midline.slope)
  }

  /// Walks outwards half a letter at a time, to the right if `sign` is 1 and to the left if it is -1.
  private func follow(from start: Int, by sign: Int) -> Growth {
    var growth = Growth(lastInkedColumn: start)
    var drift: Float = 0
    var background = ownBackground
    var ink = ownInk
    let limit = sign > 0 ? view.columns.count - Self.window : Self.window
    for column in stride(from: start + sign, to: limit, by: sign * Self.height / 2) {
      guard abs(column - growth.lastInkedColumn) < Self.widestSpace else { break }
      let left = sign > 0 ? column : column + 1 - Self.window
      let top = view.boxRows.lowerBound + Int(drift.rounded())
      let columns = left..<left + Self.window
      let rows = top..<top + Self.height

      let block = view.grays[columns, rows]
      let low = block.min() ?? 0
      let high = block.max() ?? 0
      let contrast = ink - background
      let hasSameBackground = abs(low - background) < Self.mostBackgroundChange * contrast
      guard hasSameBackground, high < ink + Self.mostInkOvershoot * contrast else { break }

      let profile = gradient.profile(over: columns)
      let strength = profile[rows].mean
      let hasStrokes = strength > Self.leastStrength * ownStrength
      guard hasStrokes, high - low > Self.leastContrast * contrast else { continue }
      guard Self.quietestBorder(of: rows, in: profile) < Self.mostBorderStrength * strength else { break }

      let inked = inkedColumns(among: columns, rows: rows, above: (low + high) / 2)
      guard let outermost = sign > 0 ? inked.last : inked.first else { continue }
      let measured = profile[top - 1...rows.upperBound].centroid - ownCentroid
      growth.lastInkedColumn = outermost
      growth.drifts.append(Drift(column: column + sign * Self.window / 2, rows: measured))

      drift += Self.driftRate * (measured - drift)
      drift = max(-Self.mostDrift, min(Self.mostDrift, drift))
      background += Self.backgroundRate * (low - background)
      ink += Self.inkRate * (high - ink)
    }
    return growth
  }

  /// The columns with a gray above `threshold` in any of `rows` but the first and the last.
  private func inkedColumns(among columns: Range<Int>, rows: Range<Int>, above threshold: Float) -> [Int] {
    let inner = rows.dropFirst().dropLast()
    return columns.filter { column in inner.contains { view.grays[column, $0] > threshold } }
  }

  /// The weakest edges among the rows just above and below `rows`.
  private static func quietestBorder(of rows: Range<Int>, in profile: [Float]) -> Float {
    let above = profile[..<rows.lowerBound].suffix(borderRows)
    let below = profile[rows.upperBound...].prefix(borderRows)
    return min(above.min() ?? 0, below.min() ?? 0)
  }
}

extension ArraySlice<Float> {
  /// The mean index, weighted by the squares of the values.
  fileprivate var centroid: Float {
    var moment: Float = 0
    var total: Float = 0
    for index in indices {
      let square = self[index] * self[index]
      moment += Float(index) * square
      total += square
    }
    return total > 0 ? moment / total : 0
  }
}
