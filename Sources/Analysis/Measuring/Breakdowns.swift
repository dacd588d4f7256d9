import RunRecord
import Statistics
import TagPipeline

/// The samples of one confidence band.
package struct BandSummary: Sendable {
  package var band: Band
  package var cohort: Cohort
  /// Its part of the samples that have a band.
  package var share: Share
  /// Its samples that score high but are not eligible for the high band.
  package var demoted: Int

  static func all(of cohort: Cohort, thresholds: BandThresholds) -> [BandSummary] {
    Band.allCases.map { band in
      let members = cohort.filter { $0.record.band == band }
      let demoted = members.samples.count {
        !$0.record.isEligibleForHigh && $0.record.score ?? 0 >= thresholds.high
      }
      return BandSummary(
        band: band, cohort: members, share: cohort.share { $0.record.band.map { $0 == band } },
        demoted: band == .medium ? demoted : 0)
    }
  }
}

/// The samples that share a value in one slice column.
package struct Slice: Sendable {
  package var column: String
  package var value: String
  package var cohort: Cohort

  static func all(of cohort: Cohort) -> [Slice] {
    cohort.samples.sliced(by: \.record.slices).map {
      Slice(column: $0.column, value: $0.value, cohort: Cohort($0.members))
    }
  }
}

extension Array {
  /// The elements of each slice in their own order, by column and then by value.
  func sliced(by slices: (Element) -> NamedValues<String>) -> [(
    column: String, value: String, members: [Element]
  )] {
    var members: [String: [String: [Element]]] = [:]
    for element in self {
      for (column, value) in slices(element) {
        members[column, default: [:]][value, default: []].append(element)
      }
    }
    let unsorted = members.flatMap { column, values in
      values.map { (column: column, value: $0.key, members: $0.value) }
    }
    return unsorted.sorted { ($0.column, $0.value) < ($1.column, $1.value) }
  }
}

/// What accepting every score from a threshold up would give.
package struct ThresholdPoint: Sendable {
  package var threshold: Int
  /// The part of the scored samples that reach it.
  package var coverage: Share
  package var correct: Share
  /// The part of the scored samples that reach it and are eligible for the high band.
  package var eligibleCoverage: Share
  package var eligibleCorrect: Share

  static func all(of cohort: Cohort) -> [ThresholdPoint] {
    let eligibility = ScoreTally(
      cohort.samples.compactMap { sample in sample.record.score.map { ($0, sample.record.isEligibleForHigh) }
      })
    let correct = correctFromEachScore(in: cohort)
    let eligibleCorrect = cohort.tally(of: .eligibleScore)
    let scored = eligibility.count
    return ScoreTally.scale.map { threshold in
      let scores = threshold...ScoreTally.scale.upperBound
      return ThresholdPoint(
        threshold: threshold, coverage: Share(hits: eligibility[scores].count, of: scored),
        correct: correct[threshold], eligibleCoverage: Share(hits: eligibility[scores].hits, of: scored),
        eligibleCorrect: eligibleCorrect[scores])
    }
  }

  private static func correctFromEachScore(in cohort: Cohort) -> [Share] {
    let byScore = Dictionary(grouping: cohort.samples, by: \.record.score)
    var reached = GroupedShare()
    var shares: [Share] = []
    for score in ScoreTally.scale.reversed() {
      for sample in byScore[score] ?? [] { reached.add(Share(sample.isCorrect), to: sample.sharedGroup) }
      shares.append(reached.share)
    }
    return shares.reversed()
  }
}

/// The samples that went wrong for one cause.
package struct FailureCount: Sendable {
  private static let exampleCount = 3

  package var cause: FailureCause
  /// Its part of the samples that went wrong.
  package var share: Share
  /// The ids of a few of them.
  package var examples: [String]

  package var count: Int { share.hits }

  static func all(of cohort: Cohort) -> [FailureCount] {
    let failed = cohort.samples.filter { $0.record.failure != nil }
    let counts = FailureCause.allCases.map { cause in
      let ids = failed.filter { $0.record.failure == cause }.map(\.record.id)
      return FailureCount(
        cause: cause, share: Share(hits: ids.count, of: failed.count),
        examples: Array(ids.sorted().prefix(exampleCount)))
    }
    return counts.filter { $0.count > 0 }.sorted { $0.count > $1.count }
  }
}
