import Statistics

/// One criterion compared over the shared samples, or over one slice of them.
package struct Check: Sendable {
  package typealias Status = Ruling.Status

  package let criterion: Criterion
  /// `nil` for a check over all the shared samples.
  package let slice: Slice.Name?
  package private(set) var change = PairedChange()
  /// The change without the samples that are excused.
  private(set) var judgedChange = PairedChange()
  /// The samples that met the criterion in the baseline and now miss it.
  package private(set) var broke = 0
  /// Those of them that only moved with the thresholds, and are judged by their bands' promises instead.
  package private(set) var excused = 0
  /// The samples that the baseline could be judged on and the run, lacking a column, cannot.
  package private(set) var unanswered = 0
  private var metBefore = 0

  package internal(set) var ruling = Ruling()
  /// The least worsening, as a share, that would have been significant.
  package internal(set) var smallestDetectableDrop: Double?

  init(
    _ criterion: Criterion, slice: Slice.Name? = nil, over pairs: SamplePairs,
    excusing isExcused: (SamplePair) -> Bool = { _ in false }
  ) {
    self.criterion = criterion
    self.slice = slice
    for garment in pairs.garments {
      var size = 0
      var net = 0
      var judgedNet = 0
      for position in garment {
        let pair = pairs[position]
        let outcomes = criterion.outcomes(of: pair)
        guard let before = outcomes.before else { continue }
        guard let after = outcomes.after else {
          unanswered += 1
          continue
        }
        size += 1
        if before { metBefore += 1 }
        guard before != after else { continue }

        let step = after ? 1 : -1
        net += step
        if before { broke += 1 }
        if !isExcused(pair) {
          judgedNet += step
        } else if before {
          excused += 1
        }
      }
      guard size > 0 else { continue }
      change.addGroup(size: size, net: net)
      judgedChange.addGroup(size: size, net: judgedNet)
    }
  }

  package var status: Status { ruling.status }

  package var name: String { criterion.name + (slice.map { "[\($0.column)=\($0.value)]" } ?? "") }

  package var title: String { criterion.title + (slice.map { " where \($0.column) is \($0.value)" } ?? "") }

  package var fixed: Int { broke + change.net }

  package var before: Share { reported(met: metBefore) }

  package var after: Share { reported(met: metBefore + change.net) }

  /// `after` less `before`.
  package var difference: Estimate {
    let gain = change.gain
    guard !criterion.isHigherBetter else { return gain }
    return Estimate(
      value: gain.value.map(-), interval: gain.interval.map { (-$0.upperBound)...(-$0.lowerBound) },
      count: gain.count)
  }

  /// How much worse it got, in percentage points.
  var drop: Double { -100 * (judgedChange.gain.value ?? 0) }

  /// Whether any sample could be judged.
  package var isMeasured: Bool { change.samples > 0 }

  private func reported(met: Int) -> Share {
    Share(hits: criterion.isHigherBetter ? met : change.samples - met, of: change.samples)
  }
}
