import Judging
import RunRecord
import TagPipeline

/// Two runs' samples, matched by id and judged by the run's labels, the baseline's aliases and the gate's terms.
struct Pairing {
  let matching: RecordMatching
  let review: DatasetReview
  /// Both sides of a pair have the place of the run's record.
  let pairs: SamplePairs
  /// The samples that the baseline lacks.
  let added: [JudgedSample]
  /// By the place in the run.
  private let sliceValues: [NamedValues<String>]

  init(run: Run, baseline: Run, terms: GateTerms) {
    let matching = RecordMatching(run: run, baseline: baseline)
    var review = DatasetReview(run: run, baseline: baseline)
    var before: [JudgedSample] = []
    var after: [JudgedSample] = []
    var added: [JudgedSample] = []
    var sliceValues: [NamedValues<String>] = []
    before.reserveCapacity(run.records.count)
    after.reserveCapacity(run.records.count)

    for place in run.records.indices {
      func judged(_ record: SampleRecord) -> JudgedSample {
        JudgedSample(record, place: place, outcome: terms.outcome, shopper: terms.shopper)
      }
      var current = matching.current(at: place)
      if var old = matching.old(at: place) {
        review.compare(old, with: current)
        matching.align(&old, with: &current)
        before.append(judged(old))
        after.append(judged(current))
      } else {
        review.note(.added, id: current.id)
        added.append(judged(current))
      }
      sliceValues.append(current.slices)
    }
    for id in matching.removedIDs { review.note(.removed, id: id) }

    let move = ThresholdMove(
      from: baseline.manifest.config.pipeline.bands, to: run.manifest.config.pipeline.bands)
    pairs = SamplePairs(
      before: Cohort(before, of: run.records), after: Cohort(after, of: run.records), move: move)
    self.matching = matching
    self.review = review
    self.added = added
    self.sliceValues = sliceValues
  }

  /// The positions in `pairs` of each slice.
  var slices: [Slice.Positions] { pairs.after.positions { sliceValues[$0.place] } }

  /// The records behind one of the `pairs`, which are made again so that none need be kept.
  func records(of pair: SamplePair) -> (before: SampleRecord, after: SampleRecord)? {
    var current = matching.current(at: pair.after.place)
    guard var old = matching.old(at: pair.after.place) else { return nil }
    matching.align(&old, with: &current)
    return (old, current)
  }
}
