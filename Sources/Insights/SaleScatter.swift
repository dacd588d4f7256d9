import Foundation
import Judging
import Scoring

/// Each estimate's middle beside its sale.
package struct SaleScatter {
  package let pairs: [(sale: Double, estimate: Double)]
  /// From the lowest of all those prices to the highest.
  package let span: ClosedRange<Double>

  /// `nil` when no estimate has a middle.
  package init?(_ cohort: Cohort) {
    pairs = cohort.compactMap { sample in
      guard sample.priceError != nil, let (range, sale) = sample.price else { return nil }
      return (sale, range.middle)
    }
    guard let least = pairs.lazy.map(min).min(), let most = pairs.lazy.map(max).max() else { return nil }
    span = least...most
  }

  /// The pairs in each cell of a square grid that is logarithmic over `range`, with a row for each step of estimate.
  package func histogram(over range: ClosedRange<Double>, cellsPerSide: Int) -> [Int] {
    let width = log(range.upperBound / range.lowerBound)
    func cell(of price: Double) -> Int {
      let fraction = log(min(max(price, range.lowerBound), range.upperBound) / range.lowerBound) / width
      return min(Int(fraction * Double(cellsPerSide)), cellsPerSide - 1)
    }
    var counts = [Int](repeating: 0, count: cellsPerSide * cellsPerSide)
    for pair in pairs { counts[cell(of: pair.estimate) * cellsPerSide + cell(of: pair.sale)] += 1 }
    return counts
  }
}
