import Basics
import Judging
import RunRecord
import Scoring
import TagPipeline

/// Two runs' samples, matched by id and given one set of labels, so that only their answers differ.
struct Pairing {
  /// The shared samples, in the run's order. A judged sample's `recordIndex` is its index in both.
  private(set) var old: [SampleRecord] = []
  private(set) var new: [SampleRecord] = []
  /// The samples that the baseline lacks.
  private(set) var added: [SampleRecord] = []
  private(set) var changes: [DatasetChange] = []
  /// The samples whose label changed along with the answer, and which the baseline's label therefore judges.
  private(set) var judgedByOldLabel: [String] = []

  /// The columns in which the baseline has any label.
  private let labelledColumns: Set<String>
  private let sliceColumns: Set<String>
  private let isSameSource: Bool

  init(run: Run, baseline: Run) {
    labelledColumns = Set(
      JudgedColumn.all.filter { baseline.records.contains(where: $0.isLabelled) }.map(\.name))
    sliceColumns = Set(baseline.manifest.config.report.slices + Self.catalogSlices)
    isSameSource = run.manifest.source == baseline.manifest.source

    @Sendable func rekeyed(_ records: [SampleRecord]) -> [Int: SampleRecord] {
      ComparisonKeys(baseline: baseline, allowingRenamesIn: run.aliases).rekeyed(among: records)
    }
    let (rekeyedOld, rekeyedNew) = alongside {
      rekeyed(baseline.records)
    } do: {
      rekeyed(run.records)
    }

    let oldIDs = baseline.ids.map(baseline.pathMask.id)
    var unmatched = Dictionary(zip(oldIDs, oldIDs.indices), uniquingKeysWith: min)
    old.reserveCapacity(run.records.count)
    new.reserveCapacity(run.records.count)
    for (newIndex, id) in run.ids.map(run.pathMask.id).enumerated() {
      let current = rekeyedNew[newIndex] ?? run.records[newIndex]
      guard let oldIndex = unmatched.removeValue(forKey: id) else {
        changes.append(DatasetChange(id: current.id, kind: .added))
        added.append(current)
        continue
      }
      if rekeyedNew[newIndex] != nil, run.records[newIndex].isRight(.brand) != current.isRight(.brand) {
        let label = current.labels[.brand]?.text
        changes.append(
          DatasetChange(id: current.id, kind: .realiased, column: "brand", before: label, after: label))
      }
      add(rekeyedOld[oldIndex] ?? baseline.records[oldIndex], and: current)
    }
    // A run leaves the holdout out, though an earlier release's baseline may hold it.
    let removed = unmatched.values.sorted().filter { !SplitRoles.isHoldout(baseline.records[$0].split) }
    changes += removed.map { DatasetChange(id: oldIDs[$0], kind: .removed) }
  }

  /// The slices that come from the labelled brand.
  private static let catalogSlices = ["brand", "tier"]

  private mutating func add(_ baseline: SampleRecord, and run: SampleRecord) {
    if let was = baseline.photoDigest, let now = run.photoDigest, was != now {
      changes.append(DatasetChange(id: run.id, kind: .photoChanged))
    }
    var before = baseline
    before.id = run.id
    for column in JudgedColumn.all where !column.isSame(baseline, run) {
      changes.append(
        DatasetChange(
          id: run.id, kind: .relabelled, column: column.name, before: column.text(baseline),
          after: column.text(run)))
      // A blank would hide what broke there.
      guard column.isLabelled(run) else { continue }
      if column.isAnswerSame(baseline, run) || !labelledColumns.contains(column.name) {
        column.copy(run, &before)
      } else if judgedByOldLabel.last != run.id {
        judgedByOldLabel.append(run.id)
      }
    }
    // Groups and slices stay the baseline's, since others could make a drop look like noise.
    if before.labels[.brand] != baseline.labels[.brand] {
      for column in Self.catalogSlices { before.slices[column] = run.slices[column] }
    }
    for column in before.slices.keys where !sliceColumns.contains(column) { before.slices[column] = nil }

    var after = run
    after.takeDataset(of: before)
    // Between two files of predictions, a column that only one of them has is silence in the other.
    if isSameSource, before.omitted != after.omitted {
      before.omitted = before.omitted?.intersection(after.omitted)
      after.omitted = before.omitted
    }
    old.append(before)
    new.append(after)
  }
}

extension OmittedAnswers {
  fileprivate func intersection(_ other: OmittedAnswers?) -> OmittedAnswers? {
    guard var shared = other else { return nil }
    shared.fields.removeAll { !fields.contains($0) }
    shared.range = range && shared.range
    shared.middle = middle && shared.middle
    return shared
  }
}
