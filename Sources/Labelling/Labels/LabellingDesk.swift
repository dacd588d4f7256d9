import Basics
import Datasets
import Foundation
import Insights
import Judging
import Tables
import TagPipeline

/// The rules of labelling one dataset: what comes next, what is typed blind, and whose change may be saved.
struct LabellingDesk: Sendable {
  private static let mostUndos = 1000

  private(set) var file: LabelsFile
  /// Rises with every change to the file, from here or from outside. A page that shows an older one may not save.
  private(set) var revision = 0
  /// Rises only when the file is read afresh, after which positions may mean other samples.
  private(set) var reading = 0
  private let url: URL
  private let options: TableOptions
  private var undos: [[LabelsFile.Edit]] = []
  /// One backup undoes the whole session.
  private var hasBackup = false

  init(labels url: URL, options: TableOptions) throws {
    self.url = url
    self.options = options
    file = try TableEditor.retrying { try LabelsFile(at: url, options: options) }
  }

  var samples: [Sample] { file.samples }

  mutating func noticeOutsideEdits() throws {
    guard file.isOutdated else { return }
    file = try TableEditor.retrying { try LabelsFile(at: url, options: options) }
    revision += 1
    reading += 1
    undos = []
  }

  /// The positions of the samples that lack a label, or else of those that have all, in a seeded random order
  /// that keeps a garment's together.
  func queue(seed: Int, labelled: Bool = false) -> [Int] {
    let waiting = samples.indices.filter { samples[$0].isLabelled == labelled }.map { position in
      let garment = samples[position].group ?? samples[position].id
      return (lot: Digest.number(of: garment, for: "labelling order \(seed)"), position: position)
    }
    return waiting.sorted(by: <).map(\.position)
  }

  /// Whether the suggestions must stay hidden: `calibrate` will test on this garment, and it has no brand yet.
  func isBlind(_ position: Int) -> Bool {
    samples[position].labels[.brand] == nil && isTested(samples[position])
  }

  mutating func answer(_ answers: [LabelAnswer], at position: Int) throws {
    guard !isBlind(position) || !answers.contains(where: \.isAccepted) else {
      throw Refusal(.badRequest, "Type this garment's brand first.")
    }
    var cells: [Column: String] = [:]
    var accepted = samples[position].acceptedLabels ?? []
    for answer in answers {
      let text = try answer.text()
      if answer.field == .price, !text.isEmpty {
        cells.merge(try file.cells(forPrice: answer.price(), at: position)) { _, new in new }
      } else {
        cells[answer.field.column] = text
      }
      if answer.isAccepted {
        accepted.insert(answer.field.rawValue)
      } else {
        accepted.remove(answer.field.rawValue)
      }
    }
    cells[LabelColumn.accepted] = AcceptedLabels.cell(for: accepted)
    try save([LabelsFile.Edit(position: position, cells: cells)])
  }

  /// Makes a sample a further photo of the garment in the row above, on that garment's side of the split.
  mutating func joinToRowAbove(_ position: Int) throws {
    guard position > 0 else { throw Refusal(.badRequest, "This is the first row.") }
    let above = samples[position - 1]
    let group = above.group ?? newGroup(for: above)
    var cells = [LabelColumn.group: group]
    if above.split != nil || samples[position].split != nil { cells[LabelColumn.split] = above.split ?? "" }
    // Photos that were joined to this one come along.
    var joined: Set = [position - 1, position]
    if let ownGroup = samples[position].group {
      joined.formUnion(samples.indices.filter { samples[$0].group == ownGroup })
    }
    try save(joined.sorted().map { LabelsFile.Edit(position: $0, cells: cells) })
  }

  /// Takes back the last change, and returns the position of its sample.
  mutating func undo() throws -> Int {
    guard let edits = undos.last, let position = edits.last?.position else {
      throw Refusal(.badRequest, "There is nothing to undo.")
    }
    _ = try file.save(edits, keepsBackup: false)
    undos.removeLast()
    revision += 1
    return position
  }

  private mutating func save(_ edits: [LabelsFile.Edit]) throws {
    undos.append(try file.save(edits, keepsBackup: !hasBackup))
    hasBackup = hasBackup || file.backup != nil
    if undos.count > Self.mostUndos { undos.removeFirst() }
    revision += 1
  }

  private func isTested(_ sample: Sample) -> Bool {
    let roles = SplitRoles(splits: samples.lazy.map(\.split))
    return roles.role(ofSample: sample.id, group: sample.group, split: sample.split) != .fit
  }

  /// An unused name that leaves the garment in its half, so that a brand accepted there is never tested on.
  private func newGroup(for sample: Sample) -> String {
    let taken = Set(samples.compactMap(\.group))
    let half = SplitRoles.half(ofSample: sample.id, inGroup: nil)
    var attempt = 0
    while true {
      attempt += 1
      let name = "garment-\(sample.row)-\(attempt)"
      let keepsHalf = SplitRoles.half(ofSample: sample.id, inGroup: name) == half
      if keepsHalf, !taken.contains(name) { return name }
    }
  }
}

extension Sample {
  var isLabelled: Bool { labels.count == TagField.allCases.count }
}
