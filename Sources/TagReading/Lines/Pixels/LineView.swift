/// A line's box and its margins, sampled straight, so that ink is high whatever the polarity.
struct LineView {
  /// A level's pixels may be this much larger than the view's.
  private static let mostEnlargement = 1.1

  let box: LineBox
  /// The photo's pixels to one of the view's, along the box and down.
  let step: SIMD2<Double>
  /// How far forward the columns lean for each unit of height, which stands italics upright.
  let slant: Double
  let columns: Range<Int>
  let rows: Range<Int>
  /// The part that the box itself fills.
  let boxColumns: Range<Int>
  let boxRows: Range<Int>
  let grays: Plane

  /// Samples the box `height` rows high and `stretch` times as wide as that calls for.
  init(
    _ box: LineBox, height: Int, margin: (columns: Int, rows: Int) = (0, 0), stretch: Double = 1,
    slant: Double = 0, in pyramid: Pyramid
  ) {
    self.box = box
    self.slant = slant
    step = SIMD2(1 / stretch, 1) * box.height / Double(height)

    let width = max(1, Int((box.width / step.x).rounded()))
    boxColumns = margin.columns..<margin.columns + width
    boxRows = margin.rows..<margin.rows + height
    columns = 0..<boxColumns.upperBound + margin.columns
    rows = 0..<boxRows.upperBound + margin.rows

    let level = pyramid.level(resolving: Self.mostEnlargement * step.y)
    grays = level.sample(box, columns: columns.count, rows: rows.count, step: step, slant: slant)
  }

  /// How far the left edge of a column lies from the box's centre, in the photo's pixels.
  func along(_ column: Int) -> Double { (Double(column) - Double(columns.count) / 2) * step.x }

  /// How far the top edge of a row lies below the box's centre, in the photo's pixels.
  func down(_ row: Int) -> Double { (Double(row) - Double(rows.count) / 2) * step.y }

  /// The part of the photo that a block of the view shows.
  func box(columns: Range<Int>, rows: Range<Int>) -> LineBox {
    let down = (down(rows.lowerBound) + down(rows.upperBound)) / 2
    let along = (along(columns.lowerBound) + along(columns.upperBound)) / 2
    var part = box
    part.rectangle.center = box.point(along: along - slant * down, down: down)
    part.rectangle.width = Double(columns.count) * step.x
    part.rectangle.height = Double(rows.count) * step.y
    return part
  }
}
