import Statistics

/// What one night's samples.csv says of a sample.
package struct SampleOutcomes: Sendable {
  package var id: String
  package var group: String?
  /// Its label cells, in a fixed order.
  package var labels: [String]
  /// Whether it counts towards each share that it is part of.
  package var hits: [Metric: Bool]

  package init(id: String, group: String?, labels: [String], hits: [Metric: Bool]) {
    self.id = id
    self.group = group
    self.labels = labels
    self.hits = hits
  }
}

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

  package let sharedSamples: Int
  /// The latest night's samples that are new or relabelled.
  package let otherSamples: Int
  /// For each metric that some shared sample is judged by on both nights.
  package let movements: [Movement]

  package init(from before: [SampleOutcomes], to after: [SampleOutcomes]) {
    let earlier = Dictionary(before.map { ($0.id, $0) }) { first, _ in first }
    let pairs = after.compactMap { new in
      earlier[new.id].flatMap { $0.labels == new.labels ? ($0, new) : nil }
    }
    let garments = Array(
      Dictionary(grouping: pairs) { [$0.1.group, $0.1.group == nil ? $0.1.id : nil] }.values)
    (sharedSamples, otherSamples) = (pairs.count, after.count - pairs.count)
    let judged = pairs.reduce(into: Set<Metric>()) { $0.formUnion($1.1.hits.keys) }
    movements = Metric.allCases.filter(judged.contains).map { Self.movement(in: $0, over: garments) }
      .filter { $0.after.count > 0 }
  }

  private static func movement(in metric: Metric, over garments: [[(SampleOutcomes, SampleOutcomes)]])
    -> Movement
  {
    var movement = Movement(metric: metric)
    var (forward, backward) = (PairedChange(), PairedChange())
    for pairs in garments {
      let start = movement
      for (old, new) in pairs {
        guard let was = old.hits[metric], let now = new.hits[metric] else { continue }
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
