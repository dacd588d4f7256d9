import Judging
import RunRecord
import Statistics
import TagPipeline

/// Two nights compared on the samples that both hold with the same labels.
package struct SharedSampleChange: Sendable {
  package struct Movement: Sendable {
    package var metric: Metric
    package var before = Share()
    package var after = Share()
    package var broke = 0
    package var fixed = 0
    /// Whether a two-sided McNemar test by garment tells it from noise at 5%.
    package var isSignificant = false
  }

  /// The level of each side of the test.
  private static let oneSidedLevel = 0.025

  /// The metrics of which each sample is one trial that samples.csv can tell.
  private static let metrics =
    TagField.allCases.map(Metric.accuracy) + [.errorRate, .rescanPromptRate, .rangeCoverage, .lossRate]

  package let sharedSamples: Int
  /// The latest night's samples that are new or relabelled.
  package let otherSamples: Int
  /// For each metric that some shared sample is judged by on both nights.
  package let movements: [Movement]

  /// Both nights are judged by `shopper`, which is the earlier one's.
  package init(from before: [SampleRecord], to after: [SampleRecord], shopper: ShopperSettings) {
    let earlierPlaces = before.placesByID
    var oldRecords: [SampleRecord] = []
    var newRecords: [SampleRecord] = []
    for new in after {
      guard let place = earlierPlaces[new.id], before[place].hasLabels(of: new) else { continue }
      var old = before[place]
      old.group = new.group
      oldRecords.append(old)
      newRecords.append(new.withoutNewAliases(since: old))
    }
    let old = Cohort(judging: oldRecords, outcome: .brand, shopper: shopper)
    let new = Cohort(judging: newRecords, outcome: .brand, shopper: shopper)

    sharedSamples = new.count
    otherSamples = after.count - new.count
    movements = Self.metrics.map { Self.movement(in: $0, from: old, to: new) }.filter { $0.after.count > 0 }
  }

  /// The cohorts hold the same samples in the same order.
  private static func movement(in metric: Metric, from old: Cohort, to new: Cohort) -> Movement {
    func isHit(_ sample: JudgedSample) -> Bool? { metric.measure.trials(of: sample).value.map { $0 > 0 } }
    var movement = Movement(metric: metric)
    var change = PairedChange()
    for garment in new.garments {
      var size = 0
      var net = 0
      for position in garment {
        guard let was = isHit(old[position]), let now = isHit(new[position]) else { continue }
        size += 1
        movement.before += Share(was)
        movement.after += Share(now)
        guard was != now else { continue }
        let isFixed = now == metric.isHigherBetter
        if isFixed { movement.fixed += 1 } else { movement.broke += 1 }
        net += isFixed ? 1 : -1
      }
      change.addGroup(size: size, net: net)
    }
    movement.isSignificant = min(change.pValue, change.pValueOfGain) <= oneSidedLevel
    return movement
  }
}

extension SampleRecord {
  /// The record with its brand judged wrong if it names neither the label nor the brand that was right before.
  ///
  /// The table holds no aliases, and a night whose aliases merge two brands would call both right.
  fileprivate func withoutNewAliases(since old: SampleRecord) -> SampleRecord {
    guard old.isRight(.brand) == true, let was = old.answers[.brand], let now = answers[.brand],
      was.text != now.text
    else { return self }
    let names = [was.text] + (labels[.brand]?.values ?? [])
    var record = self
    if !names.map(\.spelling).contains(now.text.spelling) {
      record.answers[.brand] = FieldAnswer(text: now.text, key: "")
    }
    return record
  }
}
