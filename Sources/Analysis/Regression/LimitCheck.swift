import Basics
import RunRecord
import Statistics

/// A floor or ceiling that a metric of the whole run must keep to, whatever the baseline.
package struct LimitCheck: Sendable {
  package enum Kind: String, Sendable {
    case floor
    case ceiling
  }

  package var metric: Metric
  package var kind: Kind
  package var limit: Double
  package var value: Double?

  package var name: String { "\(metric.name)[\(kind.rawValue)]" }

  /// A metric that could not be measured has not kept to its limit.
  package var status: Check.Status {
    guard let value else { return .failed }
    let margin = kind == .floor ? value - limit : limit - value
    return margin >= -Rounding.shareAllowance ? .passed : .failed
  }

  static func all(of cohort: Cohort, settings: GateSettings) throws -> [LimitCheck] {
    try settings.limits().map { limit in
      var check = limit
      check.value = cohort.value(of: limit.metric)
      return check
    }
  }
}

extension GateSettings {
  /// The floors and ceilings, with nothing measured yet; throws for a name that is no metric.
  @discardableResult
  package func limits() throws -> [LimitCheck] {
    try Self.limits(floors, kind: .floor) + Self.limits(ceilings, kind: .ceiling)
  }

  private static func limits(_ limits: [String: Double], kind: LimitCheck.Kind) throws -> [LimitCheck] {
    try limits.sorted { $0.key < $1.key }.map { name, limit in
      guard let metric = Metric.named(name) else {
        let nearest = Metric.allCases.map(\.name).nearest(to: name)
        throw InputError(
          "the setting gate.\(kind.rawValue)s names \"\(name)\", which is not a metric",
          remedy: nearest.map { "Did you mean \"\($0)\"?" } ?? "Use a name from metrics.csv.")
      }
      return LimitCheck(metric: metric, kind: kind, limit: limit)
    }
  }
}
