import Basics
import Judging
import RunRecord
import TagPipeline

/// Chooses the samples that the report shows one by one, from records that it need not keep.
///
/// The kinds of sample take turns, so that none crowds out the others. A shard's choice therefore holds every one
/// of its samples that the whole run's choice does.
struct ShownSamples {
  /// How much a reader needs to see a sample; its kind has a turn once in this many rounds.
  private enum Urgency: Int {
    case changedAnswer = 1
    case confidentWrongBrand = 2
    case wrongBrand = 3
    case otherFailure = 4
    case correct = 5
  }

  private struct Kind: Hashable {
    var urgency: Urgency
    var failure: FailureCause?
    var band: Band?
  }

  private struct Candidate: Comparable {
    /// Random, but the same for an id in every run.
    var lot: UInt64
    var index: Int

    static func < (first: Self, second: Self) -> Bool {
      (first.lot, first.index) < (second.lot, second.index)
    }
  }

  private struct Turn: Comparable {
    var round: Int
    var urgency: Int
    var candidate: Candidate

    static func < (first: Self, second: Self) -> Bool {
      (first.round, first.urgency, first.candidate) < (second.round, second.urgency, second.candidate)
    }
  }

  private let baselineAnswers: [String: [TagField: FieldAnswer]]
  private var candidates: [Kind: [Candidate]] = [:]

  init(baseline: Run?) {
    let answers = baseline?.records.map { ($0.id, $0.answers) } ?? []
    baselineAnswers = Dictionary(answers) { first, _ in first }
  }

  /// `index` is the record's in `Run.records`.
  mutating func consider(_ record: SampleRecord, at index: Int) {
    let kind = Kind(urgency: urgency(of: record), failure: record.failure, band: record.band)
    let lot = Digest.number(of: record.id, for: "shown")
    candidates[kind, default: []].append(Candidate(lot: lot, index: index))
  }

  /// At most `limit` of the indices considered, the most instructive first.
  func indices(limit: Int) -> [Int] {
    var turns: [Turn] = []
    for (kind, queue) in candidates {
      let urgency = kind.urgency.rawValue
      for (number, candidate) in zip(1..., queue.sorted().prefix(limit)) {
        turns.append(Turn(round: number * urgency, urgency: urgency, candidate: candidate))
      }
    }
    return turns.sorted().prefix(limit).map(\.candidate.index)
  }

  private func urgency(of record: SampleRecord) -> Urgency {
    if hasChanged(record) { return .changedAnswer }
    if record.isRight(.brand) == false {
      return record.band?.promptsRescan == false ? .confidentWrongBrand : .wrongBrand
    }
    return record.failure == nil ? .correct : .otherFailure
  }

  private func hasChanged(_ record: SampleRecord) -> Bool {
    guard let before = baselineAnswers[record.id] else { return false }
    return TagField.allCases.contains { before[$0]?.text != record.answers[$0]?.text }
  }
}
