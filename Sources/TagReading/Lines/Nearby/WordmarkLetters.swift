import Foundation

/// Finds the letters within the blob of a wordmark, clear of its logo and underline.
enum WordmarkLetters {
  /// The slopes by which the letters may be turned against their blob.
  private static let slopes = [0, -tan(0.07), tan(0.07)]
  /// Between upright and italic, so that the strokes of both count.
  private static let usualSlant = 0.15
  private static let wordAspects = 1.3...8.0

  /// What is taken off each pixel's edge strength, as a share of a stroke's, which is a quantile of all edges.
  private static let penaltyShare: Float = 0.3
  private static let strokeQuantile = 0.95
  /// The cap on a pixel's edge strength, in penalties.
  private static let edgeCap: Float = 3
  private static let leastRows = 9

  /// The quantiles of the grays that stand for background and ink, and the share of ink in the gray between them.
  private static let backgroundQuantile = 0.1
  private static let inkQuantile = 0.85
  private static let inkShare: Float = 0.55
  /// The upper part of letters that are 20 rows high, and how many of its rows a stroke inks.
  private static let upperRows = 1..<12
  private static let leastInkedRows = 2
  /// The columns at each end of a box in which its first letter is not sought.
  private static let endColumns = 2

  /// A box, with the sum of its pixels' scores, in penalties.
  private struct Block {
    var box: LineBox
    var score: Float
  }

  /// The part of a blob that has most upright strokes; `nil` if it is not shaped like a word.
  static func box(in wordmark: LineBox, of pyramid: Pyramid) -> LineBox? {
    let blocks = slopes.map { slope in
      let turned = wordmark.turned(bySlope: slope)
      return bestBlock(in: LineView(turned, height: 30, margin: (30, 5), slant: usualSlant, in: pyramid))
    }
    guard let best = blocks.max(by: { $0.score < $1.score }),
      wordAspects.contains(best.box.width / best.box.height)
    else { return nil }
    return trimmed(best.box, in: pyramid)
  }

  /// The maximum-sum rectangle, by Kadane's algorithm on every span of rows.
  ///
  /// A pixel scores its edge strength less a penalty, so that a blank margin or an underline lowers the sum.
  private static func bestBlock(in view: LineView) -> Block {
    let gradient = view.grays.gradient
    let strokeEdge = gradient[view.boxColumns, view.boxRows].map(abs).quantile(strokeQuantile)
    let penalty = max(1, penaltyShare * strokeEdge)
    let scores = Plane(
      width: gradient.width, values: gradient.values.map { min(abs($0), edgeCap * penalty) - penalty })

    var bestSum: Float = 0
    var bestColumns = view.boxColumns
    var bestRows = view.boxRows
    for top in view.rows {
      var columnSums = [Float](repeating: 0, count: view.columns.count)
      for bottom in view.rows[top...] {
        for column in view.columns { columnSums[column] += scores[column, bottom] }
        let rows = top..<bottom + 1
        guard rows.count >= leastRows, let run = maximumSubarray(in: columnSums, above: bestSum) else {
          continue
        }
        bestSum = run.sum
        bestColumns = run.indices
        bestRows = rows
      }
    }
    return Block(box: view.box(columns: bestColumns, rows: bestRows), score: bestSum / penalty)
  }

  /// The consecutive values with the greatest sum, if that is more than `floor`.
  private static func maximumSubarray(in values: [Float], above floor: Float) -> (
    indices: Range<Int>, sum: Float
  )? {
    var best: Range<Int>?
    var bestSum = floor
    var start = 0
    var sum: Float = 0
    for index in values.indices {
      if sum <= 0 {
        start = index
        sum = 0
      }
      sum += values[index]
      if sum > bestSum {
        best = start..<index + 1
        bestSum = sum
      }
    }
    return best.map { ($0, bestSum) }
  }

  /// The box with its ends moved to where the upper halves of the letters end.
  private static func trimmed(_ box: LineBox, in pyramid: Pyramid) -> LineBox {
    let slant = Lettering(of: box, in: pyramid).slant
    let view = LineView(box, height: 20, margin: (12, 0), slant: slant, in: pyramid)
    let own = view.grays[view.boxColumns, view.boxRows]
    let threshold = (1 - inkShare) * own.quantile(backgroundQuantile) + inkShare * own.quantile(inkQuantile)
    let isInked = view.columns.map { column in
      upperRows.count { view.grays[column, $0] > threshold } >= leastInkedRows
    }

    let inner = view.boxColumns.dropFirst(endColumns).dropLast(endColumns)
    guard let first = isInked[inner].firstIndex(of: true), let last = isInked[inner].lastIndex(of: true)
    else {
      return box
    }
    let start = isInked[..<first].lastIndex(of: false).map { $0 + 1 } ?? inner.lowerBound
    let end = isInked[last...].firstIndex(of: false) ?? inner.upperBound
    return view.box(columns: start..<max(end, start + 1), rows: view.boxRows)
  }
}
