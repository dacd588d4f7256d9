import Foundation

/// The slant and width of a line's letters.
struct Lettering {
  /// How far a stroke leans forward for each unit of its height.
  var slant = 0.0
  /// How many times wider the letters would be in book type.
  var narrowness = 1.0
}

extension Lettering {
  private static let slants = Array(stride(from: -0.3, through: 0.55, by: 0.06))
  /// Stands for no slant, which would fit too well because its columns need no interpolation.
  private static let uprightSlant = 0.02
  /// How much better a slant must fit, since the diagonals of upright letters, as in "AVA", fit some slant too.
  private static let leastGain: Float = 1.08

  /// The strokes of book type over a length equal to its height.
  private static let bookStrokes = 2.0
  /// Below 1, since a count of strokes overstates how narrow letters are.
  private static let narrownessExponent = 0.7
  private static let narrownessRange = 0.6...1.6
  /// How far past the mean a gray must swing to start or end a stroke, in mean deviations.
  private static let strokeHysteresis: Float = 0.4

  /// Measures the letters in a box.
  init(of box: LineBox, in pyramid: Pyramid) {
    let view = LineView(box, height: 16, margin: (4, 0), in: pyramid)
    let gradient = view.grays.gradient
    var bestFit = Self.leastGain * Self.fit(of: Self.uprightSlant, to: gradient)
    for candidate in Self.slants {
      let fit = Self.fit(of: candidate, to: gradient)
      guard fit > bestFit else { continue }
      bestFit = fit
      slant = candidate
    }

    let measured = pow(Self.strokesPerHeight(in: view) / Self.bookStrokes, Self.narrownessExponent)
    narrowness = min(Self.narrownessRange.upperBound, max(Self.narrownessRange.lowerBound, measured))
  }

  /// How well the edges line up in columns that lean by `slant`.
  private static func fit(of slant: Double, to gradient: Plane) -> Float {
    let width = gradient.width
    let height = gradient.height
    var sums = [Float](repeating: 0, count: width + 2 * height)
    sums.withUnsafeMutableBufferPointer { sums in
      gradient.values.withUnsafeBufferPointer { gradient in
        func add(row: Int, shiftedBy shift: Int, weight: Float) {
          for column in 0..<width { sums[column &+ shift] += gradient[row &* width &+ column] * weight }
        }
        for row in 1..<height - 1 {
          let shift = Double(height) + (Double(row) - Double(height - 1) / 2) * slant
          let whole = Int(shift)
          let fraction = Float(shift - Double(whole))
          add(row: row, shiftedBy: whole + 1, weight: fraction)
          add(row: row, shiftedBy: whole, weight: 1 - fraction)
        }
      }
    }
    return sums.reduce(0) { $0 + $1 * $1 }
  }

  /// The strokes that a middle row crosses over a length equal to the box's height.
  private static func strokesPerHeight(in view: LineView) -> Double {
    let quarter = view.rows.count / 4
    let middle = view.grays[view.boxColumns, view.rows.dropFirst(quarter).dropLast(quarter)]
    let mean = middle.mean
    let hysteresis = strokeHysteresis * middle.lazy.map { abs($0 - mean) }.mean

    var strokes = 0
    var isInInk = false
    for gray in middle {
      if isInInk {
        isInInk = gray >= mean - hysteresis
      } else if gray > mean + hysteresis {
        isInInk = true
        strokes += 1
      }
    }
    return Double(strokes * view.rows.count) / Double(middle.count)
  }
}
