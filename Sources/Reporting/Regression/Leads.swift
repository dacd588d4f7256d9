import Analysis
import Statistics

/// Sentences that point from a failed gate towards its cause.
extension Comparison {
  /// Whether a slice only repeats a failure of the whole, and so would bury the other reasons.
  func isEcho(_ check: Check) -> Bool {
    check.slice != nil
      && checks.contains { $0.slice == nil && $0.criterion == check.criterion && $0.status == .failed }
  }

  var worstEchoes: String? {
    let failed = checks.filter { $0.status == .failed && isEcho($0) }
    guard let worst = failed.min(by: { $0.difference.value ?? 0 < $1.difference.value ?? 0 }),
      let slice = worst.slice
    else { return nil }
    let (before, after) = (NumberStyle.percent(worst.before.value), NumberStyle.percent(worst.after.value))
    let place = "\(slice.column) is \(slice.value)".clipped(to: 120)
    return
      "The drop also fails \(NumberStyle.count(failed.count, "slice")), most where \(place) (\(before) to \(after))."
  }

  var changedSettings: String? {
    let changes = setupDifferences.compactMap { difference in
      difference.setting.map {
        "\($0) from \(difference.before ?? "unset") to \(difference.after ?? "unset")"
      }
    }
    return verdict == .failed && !changes.isEmpty ? "The config changed: \(changes.abridged)." : nil
  }
}
