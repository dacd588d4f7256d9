/// Holm's step-down correction for testing several things at once.
package enum Holm {
  /// The adjusted p-values, in the order given: acting on those at or below a level errs at most that often.
  package static func adjusted(_ pValues: [Double]) -> [Double] {
    var adjusted = pValues
    var highest = 0.0
    let risingOrder = pValues.indices.sorted { pValues[$0] < pValues[$1] }
    for (rank, index) in risingOrder.enumerated() {
      highest = max(highest, min(1, pValues[index] * Double(pValues.count - rank)))
      adjusted[index] = highest
    }
    return adjusted
  }
}
