import Judging

/// A figure that can be measured on any samples of a run, and compared between runs.
///
/// Its declaration is all that the tables, the gate, the ranking and the history know of it.
package struct Metric: Hashable, Sendable {
  package enum Unit: Sendable {
    /// From 0 to 1, and read as a percentage.
    case share
    case number
    case money
    case milliseconds
  }

  package enum Direction: Sendable {
    case higherIsBetter
    case lowerIsBetter
  }

  /// Its name in tables and configs.
  package let name: String
  /// Its name for people.
  package let title: String
  package let direction: Direction
  package let unit: Unit
  let measure: Measure
  /// A sample's value when two runs are compared; `nil` where it cannot be judged.
  let pairedValue: @Sendable (JudgedSample) -> Double?
  /// How the gate judges it; `nil` if it does not.
  package let gate: GateRule?
  /// Whether `rank` ranks by it.
  package let isRanked: Bool
  /// Whether it is a row of metrics.csv. Some scores mean something only in a comparison.
  package let isReported: Bool

  /// `pairedValue` is needed where the measure's own value would let a run gain by answering less.
  package init(
    _ name: String, _ title: String, _ direction: Direction, unit: Unit = .share, measure: Measure,
    pairedValue: (@Sendable (JudgedSample) -> Double?)? = nil, gate: GateRule? = nil, isRanked: Bool = false,
    isReported: Bool = true
  ) {
    self.name = name
    self.title = title
    self.direction = direction
    self.unit = unit
    self.measure = measure
    self.pairedValue = pairedValue ?? { measure.value(of: $0) }
    self.gate = gate
    self.isRanked = isRanked
    self.isReported = isReported
  }

  package var isHigherBetter: Bool { direction == .higherIsBetter }

  /// The reported metric of this name.
  package static func named(_ name: String) -> Metric? { reported.first { $0.name == name } }

  package static func == (first: Metric, second: Metric) -> Bool { first.name == second.name }

  package func hash(into hasher: inout Hasher) { hasher.combine(name) }
}
