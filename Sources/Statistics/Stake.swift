/// A bet that breaks even exactly when a share meets its target, so that claiming it pays only where it is true.
package struct Stake: Sendable {
  private let target: Double

  package init(target: Double) { self.target = target }

  /// +1 for a trial that keeps to the claim, and −t ÷ (1 − t) for one that does not.
  package func payoff(isKept: Bool) -> Double { isKept ? 1 : -target / max(1 - target, Rounding.allowance) }
}
