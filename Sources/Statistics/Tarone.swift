/// Tarone's form of the Bonferroni correction, which leaves out the tests that are too small ever to be significant.
package enum Tarone {
  /// What each p-value is multiplied by, given the least p-value that each test could have had; 0 if none counts.
  package static func factor(leastPValues: [Double], level: Double) -> Int {
    let rising = leastPValues.sorted()
    // The least k for which at most k tests could reach level ÷ k.
    return rising.indices.first { rising[$0] * Double(max($0, 1)) > level } ?? rising.count
  }
}
