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

  private typealias Pair = (before: JudgedSample, after: JudgedSample)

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
    func judged(_ record: SampleRecord) -> JudgedSample {
      JudgedSample(record, outcome: .brand, shopper: shopper)
    }
    let earlier = Dictionary(before.map { ($0.id, $0) }) { first, _ in first }
    let pairs = after.compactMap { new -> Pair? in
      guard let old = earlier[new.id], old.salePrice == new.salePrice,
        old.labels.mapValues(\.text) == new.labels.mapValues(\.text)
      else { return nil }
      return (judged(old), judged(new.withoutNewAliases(since: old)))
    }
    let garments = Array(Dictionary(grouping: pairs, by: \.after.group).values)
    sharedSamples = pairs.count
    otherSamples = after.count - pairs.count
    movements = Self.metrics.map { Self.movement(in: $0, over: garments) }.filter { $0.after.count > 0 }
  }

  private static func movement(in metric: Metric, over garments: [[Pair]]) -> Movement {
    let measure = metric.measure
    func hit(_ sample: JudgedSample) -> Bool? { measure.trials(of: sample).value.map { $0 > 0 } }
    var movement = Movement(metric: metric)
    var forward = PairedChange()
    var backward = PairedChange()
    for pairs in garments {
      let start = movement
      for (old, new) in pairs {
        guard let was = hit(old), let now = hit(new) else { continue }
        movement.before += Share(was)
        movement.after += Share(now)
        guard was != now else { continue }
        if now == metric.isHigherBetter { movement.fixed += 1 } else { movement.broke += 1 }
      }
      let size = movement.after.count - start.after.count
      let net = (movement.fixed - start.fixed) - (movement.broke - start.broke)
      forward.addGroup(size: size, net: net)
      backward.addGroup(size: size, net: -net)
    }
    movement.isSignificant = min(forward.pValue, backward.pValue) <= 0.025
    return movement
  }
}

extension SampleRecord {
  /// The record with its brand judged wrong if it names neither the label nor the brand that was right before.
  ///
  /// A night keeps no aliases, and one that merges two brands calls both right.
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
