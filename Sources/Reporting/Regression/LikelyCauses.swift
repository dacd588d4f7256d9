import Gate
import Judging
import ResultTables
import RunRecord
import Scoring
import Statistics
import TagPipeline

/// Sentences that point from a failed gate towards its cause.
extension Comparison {
  private static let mostSettings = 10
  private static let longestSetting = 400

  /// Where a failure of the whole run is worst.
  var worstSlice: String? {
    guard let whole = checks.first(where: { $0.status == .failed && $0.slice == nil }) else { return nil }
    let failed = checks.filter { $0.status == .failed && $0.slice != nil && $0.metric == whole.metric }
    let worst = failed.min { ($0.comparison?.gain ?? 0) < ($1.comparison?.gain ?? 0) }
    guard let worst, let slice = worst.slice else { return nil }
    let place = "\(slice.column) is \(slice.value)".clipped(to: Check.longestTitle)
    return """
      \(whole.title) also fails on \(NumberStyle.count(failed.count, "slice")), most where \(place) \
      (\(worst.metric.text(worst.baseline)) to \(worst.metric.text(worst.measured.value))).
      """
  }

  var changedSettings: String? {
    let changes = setupDifferences.compactMap { difference in difference.setting.map { ($0, difference) } }
    return verdict == .failed ? Self.list(changes).map { "The config changed: \($0)." } : nil
  }

  /// The ways in which the change touches what it is measured by, which matter even when it passes.
  var policyNotes: [String] {
    [overruled, catalogSummary, aliases, gainOnAddedBrands, relabelling].compactMap(\.self)
  }

  private var overruled: String? {
    Self.list(overruledSettings.map { ($0.subject, $0) }).map {
      "The run changes settings that it may not be judged by, so the baseline's hold: \($0)."
    }
  }

  private static func list(_ settings: [(name: String, difference: SetupDifference)]) -> String? {
    let moves = settings.prefix(mostSettings).map { name, difference in
      "\(name) from \(difference.before ?? "unset") to \(difference.after ?? "unset")".clipped(
        to: longestSetting)
    }
    return moves.isEmpty
      ? nil : moves.joined(separator: "; ") + (settings.count > mostSettings ? "; and more" : "")
  }

  private var catalogSummary: String? {
    guard !catalogChanges.isEmpty else { return nil }
    let rows = NumberStyle.count(catalogChanges.count, "row")
    return "The catalog differs in \(rows): \(catalogChanges.map(\.brand).abridged)."
  }

  private var aliases: String? {
    let ids = ids(.realiased)
    guard !ids.isEmpty else { return nil }
    return """
      A changed alias decides whether the brand is right in \(NumberStyle.count(ids.count, "sample")) \
      (\(ids.abridged)). The run's own figures follow the new alias; the gate does not.
      """
  }

  /// A catalog that was filled from the dataset's own labels gains less on other garments.
  private var gainOnAddedBrands: String? {
    let added = Set(catalogChanges.filter { $0.kind == .added }.map(\.brand.spelling))
    let fixed = changes.filter { $0.fixed.contains(.brandAccuracy) }
    let onAdded = fixed.count { $0.after.answers[.brand].map { added.contains($0.text.spelling) } ?? false }
    guard onAdded > 0 else { return nil }
    return """
      Of \(NumberStyle.count(fixed.count, "fixed brand")), \(NumberStyle.count(onAdded)) are on the very samples \
      whose brands were added to the catalog. Expect less on other garments.
      """
  }

  private var relabelling: String? {
    guard !judgedByOldLabel.isEmpty else { return nil }
    return """
      In \(NumberStyle.count(judgedByOldLabel.count, "sample")) the label changed along with the answer \
      (\(judgedByOldLabel.abridged)), so the baseline's label judges. If the new labels are right, land them first.
      """
  }
}
