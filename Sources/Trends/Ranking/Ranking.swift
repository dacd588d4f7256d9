import Judging
import RunRecord
import Scoring
import Statistics
import TagPipeline

/// Several runs side by side, on the samples that they all hold and by one set of labels.
package struct Ranking: Sendable {
  package struct Candidate: Sendable {
    package var name: String
    package var manifest: RunManifest
    /// Its answers on the shared samples, in the first run's order and with that run's labels.
    var records: [SampleRecord]
    package var cohort: Cohort
    /// The median time that one photo took to observe.
    package var millisecondsForPhoto: Double?
    /// How many of its samples some other candidate lacks.
    package var leftOut: Int
  }

  /// A run as it is entered.
  package struct Entry: Sendable {
    var name: String
    package var run: Run
    var timings: [SampleTiming]

    package init(name: String, run: Run, timings: [SampleTiming]) {
      self.name = name
      self.run = run
      self.timings = timings
    }
  }

  /// In the order given.
  package let candidates: [Candidate]
  /// One for each metric that any candidate can be measured on.
  package let standings: [Standing]
  /// The shared samples whose labels are not the same in every run; the first run's hold.
  package let relabelledCount: Int

  /// `nil` when no sample is in every run.
  package init?(_ entries: [Entry]) {
    guard let first = entries.first?.run else { return nil }
    let indices = entries.map(\.run.records.indicesByID)
    let shared = first.records.filter { record in indices.allSatisfy { $0[record.id] != nil } }
    guard !shared.isEmpty else { return nil }

    // Only the aliases that every run knows, so that none is right by a catalog of its own.
    let aliases = first.aliases.filter { spelling, brand in
      entries.allSatisfy { $0.run.aliases[spelling] == brand }
    }
    let keys = ComparisonKeys(aliases: aliases)
    let terms = JudgingTerms(first)

    var candidates: [Candidate] = []
    var relabelled = Set<String>()
    for (entry, indices) in zip(entries, indices) {
      var records: [SampleRecord] = []
      for labelled in shared {
        guard let index = indices[labelled.id] else { continue }
        var record = entry.run.records[index]
        if !record.hasLabels(of: labelled) { relabelled.insert(record.id) }
        record.takeDataset(of: labelled)
        records.append(keys.rekeyed(record))
      }
      let cohort = Cohort(judging: records, terms: terms)
      candidates.append(
        Candidate(
          name: entry.name, manifest: entry.run.manifest, records: records, cohort: cohort,
          millisecondsForPhoto: entry.millisecondsForPhoto, leftOut: entry.run.records.count - shared.count))
    }
    self.candidates = candidates
    standings = Metric.all.filter(\.isRanked).compactMap { Standing($0, of: candidates.map(\.cohort)) }
    relabelledCount = relabelled.count
  }

  package subscript(metric: Metric) -> Standing? { standings.first { $0.metric == metric } }

  /// The labelled fields on which some candidates are right and others are not, in the first run's order.
  package var disagreements: [Disagreement] {
    candidates[0].records.indices.flatMap { index in
      Disagreement.all(among: candidates.map { $0.records[index] })
    }
  }
}

extension Ranking.Entry {
  /// The median time of reading a photo here, or else of a scan on the phone.
  fileprivate var millisecondsForPhoto: Double? {
    run.millisecondsForPhoto(in: timings).median ?? run.phoneLatencies.median
  }
}
