import Statistics

/// One criterion compared over the shared samples, or over one slice of them.
package struct Check: Sendable {
  package enum Status: String, Sendable {
    case passed
    case warned
    case failed
    /// No sample could be judged.
    case skipped
  }

  package let criterion: Criterion
  /// `nil` for a check over all the shared samples.
  package let slice: (column: String, value: String)?
  package private(set) var change = PairedChange()
  /// The samples that met the criterion in the baseline and now miss it.
  package private(set) var broke = 0
  /// The samples that the baseline could be judged on and the run, lacking a column, cannot.
  package private(set) var unanswered = 0
  private var metBefore = 0

  package internal(set) var status = Status.skipped
  /// The p-value after any correction for the number of checks.
  package internal(set) var adjustedPValue = 1.0
  package internal(set) var isSignificant = false
  package internal(set) var isBeyondTolerance = false
  /// In percentage points.
  package internal(set) var tolerance = 0.0
  /// The least worsening, as a share, that would have been significant.
  package internal(set) var smallestDetectableDrop: Double?

  /// `pairs` must hold each group's samples side by side.
  init(_ criterion: Criterion, slice: (column: String, value: String)? = nil, over pairs: [SamplePair]) {
    self.criterion = criterion
    self.slice = slice
    guard let place = Criterion.allCases.firstIndex(of: criterion) else { return }
    var open: (group: Int, size: Int, net: Int)?
    for pair in pairs {
      let outcomes = pair.outcomes[place]
      guard let before = outcomes.before else { continue }
      guard let after = outcomes.after else {
        unanswered += 1
        continue
      }
      if before { metBefore += 1 }
      if before, !after { broke += 1 }
      if let closed = open, closed.group != pair.after.group {
        change.addGroup(size: closed.size, net: closed.net)
        open = nil
      }
      open = (pair.after.group, (open?.size ?? 0) + 1, (open?.net ?? 0) + (after ? 1 : 0) - (before ? 1 : 0))
    }
    if let open { change.addGroup(size: open.size, net: open.net) }
  }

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
  var drop: Double { -100 * (change.gain.value ?? 0) }

  private func reported(met: Int) -> Share {
    Share(hits: criterion.isHigherBetter ? met : change.samples - met, of: change.samples)
  }
}
