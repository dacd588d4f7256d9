import Foundation

/// How a comp's weight falls with its age in days.
struct Recency: Sendable {
  /// Keeps a total weight from vanishing under the steepest decay, or overflowing under a negative one.
  private static let weightLimits = 1e-200...1e100
  private static let tabulatedDays = 3650

  let maximumAge: Int
  private let rate: Double
  private let table: [Double]

  init(_ settings: CompSettings) {
    let rate = settings.recencyDecayRate
    self.rate = rate
    maximumAge = settings.maximumAgeDays
    table = (0...min(max(maximumAge, 0), Self.tabulatedDays)).map { Self.weight(atAge: $0, rate: rate) }
  }

  func weight(atAge age: Int) -> Double {
    age < table.count ? table[age] : Self.weight(atAge: age, rate: rate)
  }

  private static func weight(atAge age: Int, rate: Double) -> Double {
    exp(-rate * Double(age)).usable(in: weightLimits) ?? 1
  }
}
