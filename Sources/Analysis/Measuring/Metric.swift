/// A figure that can be measured on any samples of a run.
package struct Metric: Hashable, Sendable {
  /// Its name in tables and configs.
  package let name: String
  /// Its name for people.
  package let title: String
  package let isHigherBetter: Bool
  let measure: Measure

  /// Whether people read it as a percentage, rather than as a plain number.
  package var isPercentage: Bool { !isAboutScores && self != .rangeWidth && self != .rangeScore }

  /// Whether it measures how well a score foretells an outcome.
  package var isAboutScores: Bool {
    if case .calibration = measure { true } else { false }
  }

  package static func named(_ name: String) -> Metric? { allCases.first { $0.name == name } }

  package static func == (first: Metric, second: Metric) -> Bool { first.name == second.name }

  package func hash(into hasher: inout Hasher) { hasher.combine(name) }
}
