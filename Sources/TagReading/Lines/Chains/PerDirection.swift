import Foundation

/// One value for each of the directions that lines are sought in, spread evenly over a half turn.
typealias PerDirection = SIMD16<Float>

/// The directions that lines are sought in, numbered clockwise from the horizontal one.
enum Directions {
  static let count = PerDirection.scalarCount
  static let across = 0
  static let down = count / 2

  /// The unit vector of each.
  static let headings = (0..<count).map { direction in
    let angle = Double(direction) * .pi / Double(count)
    return SIMD2(cos(angle), sin(angle))
  }
  static let cosines = PerDirection(headings.map { Float($0.x) })
  static let sines = PerDirection(headings.map { Float($0.y) })
}

// The standard library's pointwise minimum and maximum look for NaN, and so do not vectorise.
@inline(__always)
func lesser(_ one: PerDirection, _ other: PerDirection) -> PerDirection {
  var result = one
  for lane in 0..<PerDirection.scalarCount {
    result[lane] = other[lane] < one[lane] ? other[lane] : one[lane]
  }
  return result
}

@inline(__always)
func greater(_ one: PerDirection, _ other: PerDirection) -> PerDirection {
  var result = one
  for lane in 0..<PerDirection.scalarCount {
    result[lane] = other[lane] > one[lane] ? other[lane] : one[lane]
  }
  return result
}
