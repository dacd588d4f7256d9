/// What the middle of a box looks like, in measures that tell print from stitches, ribs and twill.
struct Texture {
  /// How much of the box is looked at, in its heights.
  private static let aspect = 6.0
  /// Added to the strength of edges, so that a ratio of two faint ones is near 1.
  private static let edgeFloor: Float = 0.5

  /// The strength of horizontal edges over that of vertical ones.
  let horizontalEdgeRatio: Double
  /// From 0 when the edges lean both ways alike to 1 when all lie on one diagonal.
  let diagonality: Double
  /// The strength of the edges over the variance of the gray.
  let fineness: Double
  /// The edges on the quieter and the busier side of the box, as shares of those inside.
  let clutter: ClosedRange<Double>
  /// The difference between the backgrounds above and below, in standard deviations of the gray inside.
  let backgroundStep: Double

  init(of box: LineBox, in pyramid: Pyramid) {
    let view = LineView(box.middle(aspect: Self.aspect), height: 10, margin: (0, 3), in: pyramid)
    let gradient = view.grays.gradient
    let inside = Sums(of: view.grays, gradient: gradient, rows: view.boxRows.dropFirst().dropLast())
    horizontalEdgeRatio = Double(inside.down / inside.across)
    diagonality = Double(abs(inside.diagonal) / (inside.across + inside.down))
    fineness = Double((inside.across + inside.down) / inside.count / inside.variance)

    let above = 0..<view.boxRows.lowerBound
    let below = view.boxRows.upperBound..<view.rows.upperBound
    let edges = gradient.profile(over: view.columns)
    let ownEdges = edges[view.boxRows].mean + Self.edgeFloor
    let clutterAbove = Double(((edges[above].min() ?? 0) + Self.edgeFloor) / ownEdges)
    let clutterBelow = Double(((edges[below].min() ?? 0) + Self.edgeFloor) / ownEdges)
    clutter = min(clutterAbove, clutterBelow)...max(clutterAbove, clutterBelow)

    let grays = view.grays.profile(over: view.columns)
    let backgroundAbove = grays[above].min() ?? 0
    let backgroundBelow = grays[below].min() ?? 0
    backgroundStep = Double(abs(backgroundAbove - backgroundBelow) / inside.variance.squareRoot())
  }

  /// The structure tensor and the moments of the grays over some rows, which must have another row on either side.
  private struct Sums {
    /// Of the squared gradients across and down; they start at 1, so that they can divide.
    var across: Float = 1
    var down: Float = 1
    /// Of twice the product of the two gradients.
    var diagonal: Float = 0
    var grays: Float = 0
    var squaredGrays: Float = 0
    let count: Float

    /// The variance of the grays, or 1 if that is more.
    var variance: Float { max(squaredGrays / count - grays * grays / (count * count), 1) }

    init(of plane: Plane, gradient: Plane, rows: Range<Int>) {
      let width = plane.width
      count = Float(rows.count * width)
      for index in rows.lowerBound * width..<rows.upperBound * width {
        let gray = plane.values[index]
        let x = gradient.values[index]
        let y = plane.values[index &+ width] - plane.values[index &- width]
        across += x * x
        down += y * y
        diagonal += 2 * x * y
        grays += gray
        squaredGrays += gray * gray
      }
    }
  }
}
