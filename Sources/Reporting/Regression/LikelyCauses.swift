import Analysis
import Judging
import RunRecord
import Statistics
import TagPipeline

/// Sentences that point from a failed gate towards its cause.
extension Comparison {
  private static let mostLoosenedSettings = 20
  private static let longestSetting = 100

  /// Whether a slice only repeats a failure of the whole, and so would bury the other reasons.
  func isEcho(_ check: Check) -> Bool {
    check.slice != nil
      && checks.contains { $0.slice == nil && $0.criterion == check.criterion && $0.status == .failed }
  }

  var worstEchoes: String? {
    let failed = checks.filter { $0.status == .failed && isEcho($0) }
    let worst = failed.min { ($0.difference.value ?? 0) < ($1.difference.value ?? 0) }
    guard let worst, let slice = worst.slice else { return nil }
    let before = NumberStyle.percent(worst.before.value)
    let after = NumberStyle.percent(worst.after.value)
    let place = "\(slice.column) is \(slice.value)".clipped(to: Check.longestTitle)
    return
      "The drop also fails \(NumberStyle.count(failed.count, "slice")), most where \(place) (\(before) to \(after))."
  }

  /// The ways in which the change touches what it is measured by, which matter even when it passes.
  var yardstickNotes: [String] {
    [loosening, catalogSummary, gainByAlias, gainOnAddedBrands, gainByRelabelling].compactMap(\.self)
  }

  private var loosening: String? {
    let settings = loosenedSettings.map { "\($0.subject) \($0.movement)".clipped(to: Self.longestSetting) }
    guard !settings.isEmpty else { return nil }
    let rest = settings.count > Self.mostLoosenedSettings ? ", and more" : ""
    return """
      The run loosens or changes settings that it may not choose for itself: \
      \(settings.prefix(Self.mostLoosenedSettings).joined(separator: ", "))\(rest).
      """
  }

  private var catalogSummary: String? {
    guard !catalogChanges.isEmpty else { return nil }
    let rows = NumberStyle.count(catalogChanges.count, "row")
    return "The catalog differs in \(rows): \(catalogChanges.map(\.brand).abridged)."
  }

  private var gainByAlias: String? {
    guard !rightByNewAlias.isEmpty else { return nil }
    return """
      Only a new alias makes the brand right in \(NumberStyle.count(rightByNewAlias.count, "sample")) \
      (\(rightByNewAlias.abridged)). The run's own figures count that as right; the gate does not.
      """
  }

  /// A catalog that was filled from the dataset's own labels gains less on other garments.
  private var gainOnAddedBrands: String? {
    let added = Set(catalogChanges.filter { $0.kind == .added }.map(\.brand.spelling))
    let fixed = changes.filter { $0.fixed.contains(.right(.brand)) }
    let onAdded = fixed.count { $0.after.answers[.brand].map { added.contains($0.text.spelling) } ?? false }
    guard onAdded > 0 else { return nil }
    return """
      Of \(NumberStyle.count(fixed.count, "fixed brand")), \(NumberStyle.count(onAdded)) are on the very samples \
      whose brands were added to the catalog. Expect less on other garments.
      """
  }

  private var gainByRelabelling: String? {
    guard !savedByNewLabel.isEmpty else { return nil }
    return """
      In \(NumberStyle.count(savedByNewLabel.count, "sample")) the label changed along with the answer, which the \
      old label calls wrong (\(savedByNewLabel.abridged)). Check those labels.
      """
  }

  var changedSettings: String? {
    let changes = setupDifferences.compactMap { difference in
      difference.setting.map { "\($0) \(difference.movement)" }
    }
    return verdict == .failed && !changes.isEmpty ? "The config changed: \(changes.abridged)." : nil
  }
}

extension SetupDifference {
  fileprivate var movement: String { "from \(before ?? "unset") to \(after ?? "unset")" }
}
