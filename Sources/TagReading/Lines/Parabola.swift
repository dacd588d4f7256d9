/// The curve `offset + slope·x + bend·x²`.
struct Parabola {
  let offset: Double
  let slope: Double
  let bend: Double

  /// The least-squares fit to `points`, which is a straight line unless it `bends`.
  init(fitting points: some Collection<SIMD2<Double>>, bends: Bool) {
    let mean = points.reduce(.zero, +) / Double(points.count)

    // The sums of products of the coordinates, measured from the mean.
    var xx = 0.0
    var xxx = 0.0
    var xxxx = 0.0
    var xy = 0.0
    var xxy = 0.0
    for point in points {
      let x = point.x - mean.x
      let y = point.y - mean.y
      xx += x * x
      xxx += x * x * x
      xxxx += x * x * x * x
      xy += x * y
      xxy += x * x * y
    }

    let variance = xx / Double(points.count)
    let determinant = xx * (xxxx - xx * variance) - xxx * xxx
    bend = bends && determinant > 0 ? (xx * xxy - xxx * xy) / determinant : 0
    let slopeAtMean = xx > 0 ? (xy - bend * xxx) / xx : 0
    slope = slopeAtMean - 2 * bend * mean.x
    offset = mean.y - bend * variance - slopeAtMean * mean.x + bend * mean.x * mean.x
  }

  func value(at x: Double) -> Double { offset + (slope + bend * x) * x }
}
