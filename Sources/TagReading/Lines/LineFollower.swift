/// Follows a line beyond the ends of a box, since a chain stops at a letter that is broken or touches something.
struct LineFollower {
  // In pixels of the view.
  private static let height = 10
  private static let sideMargin = 6 * height
  /// The columns that are judged at once.
  private static let window = 8
  private static let widestSpace = 15
  /// The rows above and below the letters among which one must be quiet.
  private static let borderRows = 3
  private static let mostDrift: Float = 3

  // Shares of the line's contrast.
  private static let mostGroundChange: Float = 0.45
  private static let mostInkOvershoot: Float = 0.8
  private static let leastContrast: Float = 0.45

  // Shares of the strength of the line's edges.
  private static let leastStrength: Float = 0.35
  private static let quietBorder: Float = 0.45

  // How fast each estimate follows a new measure.
  private static let driftRate: Float = 0.4
  private static let groundRate: Float = 0.3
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
  private struct Trail {
    var lastInkedColumn: Int
    var drifts: [Drift] = []
  }

  private let view: LineView
  private let changes: Plane
  /// The strength of the box's own edges, and the row that they balance on.
  private let ownStrength: Float
  private let ownBalance: Float
  /// The grays of the box's own ground and ink.
  private let ownGround: Float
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
    changes = view.grays.changes

    let profile = changes.profile(over: view.boxColumns)[view.boxRows]
    ownStrength = profile.mean
    ownBalance = profile.balance

    let starts = stride(from: view.boxColumns.lowerBound, to: view.boxColumns.upperBound, by: Self.window)
    let blocks = starts.map { view.grays[$0..<$0 + Self.window, view.boxRows] }
    ownGround = blocks.compactMap { $0.min() }.mean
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
    let spine = Parabola(fitting: points, bends: end - start > Self.bendingAspect * box.height)

    var line = box
    line.rectangle.center = box.rectangle.point(along: middle, down: spine.offset)
    line.rectangle.width = end - start
    line.bend = spine.bend
    return line.turned(bySlope: spine.slope)
  }

  /// Walks outwards half a letter at a time, to the right if `sign` is 1 and to the left if it is -1.
  private func follow(from start: Int, by sign: Int) -> Trail {
    var trail = Trail(lastInkedColumn: start)
    var drift: Float = 0
    var ground = ownGround
    var ink = ownInk
    let limit = sign > 0 ? view.columns.count - Self.window : Self.window
    for column in stride(from: start + sign, to: limit, by: sign * Self.height / 2) {
      guard abs(column - trail.lastInkedColumn) < Self.widestSpace else { break }
      let left = sign > 0 ? column : column + 1 - Self.window
      let top = view.boxRows.lowerBound + Int(drift.rounded())
      let columns = left..<left + Self.window
      let rows = top..<top + Self.height

      let block = view.grays[columns, rows]
      let low = block.min() ?? 0
      let high = block.max() ?? 0
      let contrast = ink - ground
      let hasSameGround = abs(low - ground) < Self.mostGroundChange * contrast
      guard hasSameGround, high < ink + Self.mostInkOvershoot * contrast else { break }

      let profile = changes.profile(over: columns)
      let strength = profile[rows].mean
      let hasStrokes = strength > Self.leastStrength * ownStrength
      guard hasStrokes, high - low > Self.leastContrast * contrast else { continue }
      guard Self.quietestBorder(of: rows, in: profile) < Self.quietBorder * strength else { break }

      let inked = inkedColumns(among: columns, rows: rows, above: (low + high) / 2)
      guard let outermost = sign > 0 ? inked.last : inked.first else { continue }
      let measured = profile[top - 1...rows.upperBound].balance - ownBalance
      trail.lastInkedColumn = outermost
      trail.drifts.append(Drift(column: column + sign * Self.window / 2, rows: measured))

      drift += Self.driftRate * (measured - drift)
      drift = max(-Self.mostDrift, min(Self.mostDrift, drift))
      ground += Self.groundRate * (low - ground)
      ink += Self.inkRate * (high - ink)
    }
    return trail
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
  /// The index that the squares of the values balance on.
  fileprivate var balance: Float {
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
