import Judging
import RunRecord
import TagPipeline

/// Collects the ways in which a run's dataset and aliases differ from the baseline's.
struct DatasetReview {
  private(set) var changes: [DatasetChange] = []
  /// The samples whose brand is right by the run's own aliases alone.
  private(set) var rightByNewAlias: [String] = []
  /// The samples with a changed answer that the old label calls broken, and the new label does not.
  private(set) var savedByNewLabel: [String] = []

  /// The run's own keys; `nil` when its aliases are the baseline's.
  private let runKeys: ComparisonKeys?

  init(run: Run, baseline: Run) {
    runKeys = run.aliases == baseline.aliases ? nil : ComparisonKeys(aliases: run.aliases)
  }

  mutating func note(_ kind: DatasetChange.Kind, id: String) {
    changes.append(DatasetChange(id: id, kind: kind))
  }

  /// Both records have the baseline's keys.
  mutating func compare(_ old: SampleRecord, with current: SampleRecord) {
    if old.labels != current.labels { compareLabels(old, with: current) }
    if old.salePrice != current.salePrice {
      note(
        .relabelled, id: current.id, column: "price", from: old.salePrice?.description,
        to: current.salePrice?.description)
    }
    if let was = old.garmentLabel, let now = current.garmentLabel, was != now {
      note(.relabelled, id: current.id, column: "garment", from: was, to: now)
    }
    if let was = old.photoDigest, let now = current.photoDigest, was != now {
      note(.photoChanged, id: current.id)
    }
    if let runKeys { compareAliases(old, with: current, runKeys: runKeys) }
  }

  private mutating func compareLabels(_ old: SampleRecord, with current: SampleRecord) {
    var isSaved = false
    for field in TagField.allCases {
      let oldLabel = old.labels[field]
      let newLabel = current.labels[field]
      guard !oldLabel.means(newLabel) else { continue }
      note(.relabelled, id: current.id, column: field.rawValue, from: oldLabel?.text, to: newLabel?.text)
      let wouldBeBroken = old.isRight(field) == true && oldLabel?.accepts(current.answers[field]) == false
      if wouldBeBroken, current.isRight(field) == true { isSaved = true }
    }
    if isSaved { savedByNewLabel.append(current.id) }
  }

  private mutating func compareAliases(
    _ old: SampleRecord, with current: SampleRecord, runKeys: ComparisonKeys
  ) {
    guard let label = current.labels[.brand] else { return }
    let runLabel = runKeys.label(label.text, for: .brand)
    func verdicts(on record: SampleRecord) -> (gate: Bool, run: Bool) {
      let answer = record.answers[.brand]
      let runAnswer = answer.map { runKeys.answer($0.text, for: .brand) }
      return (label.accepts(answer), runLabel.accepts(runAnswer))
    }
    let now = verdicts(on: current)
    let was = verdicts(on: old)
    if now.run, !now.gate { rightByNewAlias.append(current.id) }

    let hasMoved = Set(runLabel.keys) != Set(label.keys) || now.gate != now.run || was.gate != was.run
    let oldLabel = old.labels[.brand]
    if hasMoved, oldLabel.means(label) {
      note(.realiased, id: current.id, column: TagField.brand.rawValue, from: oldLabel?.text, to: label.text)
    }
  }

  private mutating func note(
    _ kind: DatasetChange.Kind, id: String, column: String, from before: String?, to after: String?
  ) {
    changes.append(DatasetChange(id: id, kind: kind, column: column, before: before, after: after))
  }
}

extension FieldLabel? {
  /// Whether both accept the same answers, however they are written.
  func means(_ other: FieldLabel?) -> Bool {
    guard let self, let other, self != other else { return self == other }
    return self.acceptsNoClaim == other.acceptsNoClaim && Set(self.keys) == Set(other.keys)
  }
}
