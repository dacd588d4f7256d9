import RunRecord
import TagPipeline

/// How a sample differs between two runs' datasets.
package struct DatasetChange: Hashable, Sendable {
  package enum Kind: String, CaseIterable, Sendable {
    case removed
    case added
    case relabelled
    /// The label is as it was, but an alias changed which answers it accepts.
    case realiased = "relabelled_by_alias"
    case photoChanged = "photo_changed"
  }

  package var id: String
  package var kind: Kind
  /// For a relabelling: the column, and its cell in the baseline and in the run.
  package var column: String?
  package var before: String?
  package var after: String?
}

/// Matches two runs' samples by id, and carries the baseline's answers over to the run's labels.
struct Pairing {
  /// In the order of the run.
  private(set) var pairs: [SamplePair] = []
  private(set) var datasetChanges: [DatasetChange] = []

  private let run: Run
  private var keys: [TagField: [String: String]] = [:]

  init(run: Run, baseline: Run) {
    self.run = run
    let places = Dictionary(zip(baseline.records.map(\.id), 0...)) { first, _ in first }
    for current in run.records {
      guard let place = places[current.id] else {
        datasetChanges.append(DatasetChange(id: current.id, kind: .added))
        continue
      }
      let old = baseline.records[place]
      let carried = carry(old, to: current)
      pairs.append(SamplePair(before: carried, after: current, outcome: run.manifest.outcome))
      noteChanges(from: old, to: current, carried: carried)
    }
    let kept = Set(run.records.map(\.id))
    datasetChanges += baseline.records.filter { !kept.contains($0.id) }.map {
      DatasetChange(id: $0.id, kind: .removed)
    }
  }

  private mutating func carry(_ old: SampleRecord, to current: SampleRecord) -> SampleRecord {
    var carried = old
    (carried.labels, carried.salePrice) = (current.labels, current.salePrice)
    (carried.group, carried.slices, carried.isBrandPrinted) = (
      current.group, current.slices, current.isBrandPrinted
    )
    for (field, answer) in old.answers {
      // Equal answers are judged alike even if the rules of comparing have changed since the run.
      let twin = current.answers[field].flatMap { $0.text == answer.text ? $0 : nil }
      carried.answers[field] = twin ?? FieldAnswer(text: answer.text, key: key(of: answer.text, for: field))
    }
    return carried
  }

  private mutating func noteChanges(from old: SampleRecord, to current: SampleRecord, carried: SampleRecord) {
    func change(_ kind: DatasetChange.Kind, _ column: String?, _ before: String?, _ after: String?)
      -> DatasetChange
    {
      DatasetChange(id: current.id, kind: kind, column: column, before: before, after: after)
    }
    for field in TagField.allCases {
      let (was, now) = (old.labels[field], current.labels[field])
      if !meanTheSame(was, now, for: field) {
        datasetChanges.append(change(.relabelled, field.rawValue, was?.text, now?.text))
      } else if Set(was?.keys ?? []) != Set(now?.keys ?? []) || old.isRight(field) != carried.isRight(field) {
        datasetChanges.append(change(.realiased, field.rawValue, was?.text, now?.text))
      }
    }
    if old.salePrice != current.salePrice {
      datasetChanges.append(
        change(.relabelled, "price", old.salePrice?.description, current.salePrice?.description))
    }
    if let was = old.photoDigest, let now = current.photoDigest, was != now {
      datasetChanges.append(change(.photoChanged, nil, nil, nil))
    }
  }

  private mutating func meanTheSame(_ old: FieldLabel?, _ new: FieldLabel?, for field: TagField) -> Bool {
    guard let old, let new, old.text != new.text else { return old?.text == new?.text }
    return old.acceptsNoClaim == new.acceptsNoClaim
      && Set(old.values.map { key(of: $0, for: field) }) == Set(new.keys)
  }

  private mutating func key(of text: String, for field: TagField) -> String {
    if let known = keys[field]?[text] { return known }
    let key = run.key(of: text, for: field)
    keys[field, default: [:]][text] = key
    return key
  }
}
