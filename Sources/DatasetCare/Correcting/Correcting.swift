import Basics
import Datasets
import Foundation
import Tables

/// Applies a file of corrections to a labels file: all of them, or on any error none.
package struct Correcting {
  package struct Change: Equatable {
    package var id: String
    package var column: String
    package var old: String?
    package var new: String
  }

  private typealias Correction = CorrectionsFile.Correction

  package private(set) var changes: [Change] = []
  package private(set) var warnings: [String] = []
  private var editor: TableEditor
  private let labels: CellReader
  private let rows: [String: Row]

  package init(dataset: URL, corrections url: URL, options: TableOptions) throws {
    let targets = LabelColumn.all + CorrectionsFile.targets.filter { !LabelColumn.all.contains($0) }
    editor = try TableEditor(
      at: Dataset.labelsFile(at: dataset), columns: targets, encoding: options.encoding)
    labels = CellReader(editor.table, options: options)
    let rows = try labels.rowsByID()
    self.rows = rows
    let file = try CorrectionsFile(
      at: url, options: options, samples: SampleIDs(Array(rows.keys), in: labels.table.file))
    let corrections = try file.corrections()

    let repriced = Set(corrections.filter { $0.price != nil }.compactMap { rows[$0.id]?.number })
    let style =
      repriced.isEmpty ? nil : try PriceStyle(of: LabelColumn.price, in: labels, replacing: repriced)
    for correction in corrections { apply(correction, style: style) }

    warnings = labels.table.warnings + file.warnings
    // Checked here, so that a dry run is refused as the real one would be.
    try labels.requireSamePrices(LabelColumn.price, in: editor.edited().table)
  }

  /// Returns where the file as it was is kept, if anything changed.
  @discardableResult
  package func save() throws -> URL? { try editor.save().backup }

  private mutating func apply(_ correction: Correction, style: PriceStyle?) {
    let firstChange = changes.count
    for column in CorrectionsFile.targets {
      if column == LabelColumn.price, let price = correction.price, let style {
        setPrice(to: style.text(of: price), for: correction)
      } else if column == CorrectionsFile.notes, let note = correction.values[column] {
        add(note: note, for: correction)
      } else if let text = correction.values[column] {
        set(column, to: text, for: correction)
      }
    }
    withdrawAcceptance(of: changes[firstChange...].map(\.column), for: correction)
  }

  private mutating func setPrice(to text: String, for correction: Correction) {
    set(LabelColumn.price, to: text, for: correction)
    if rows[correction.id].map(labels.namesOtherCurrency) == true {
      set(.currency, to: labels.wantedCurrency.description, for: correction)
    }
  }

  private mutating func add(note: String, for correction: Correction) {
    guard let old = text(CorrectionsFile.notes, for: correction) else {
      return set(CorrectionsFile.notes, to: note, for: correction)
    }
    if !old.contains(note) { set(CorrectionsFile.notes, to: "\(old); \(note)", for: correction) }
  }

  /// A corrected label is no longer a suggestion that someone accepted.
  private mutating func withdrawAcceptance(of corrected: [String], for correction: Correction) {
    guard let cell = text(LabelColumn.accepted, for: correction) else { return }
    let accepted = AcceptedLabels.names(in: cell)
    guard !accepted.isDisjoint(with: corrected) else { return }
    set(LabelColumn.accepted, to: AcceptedLabels.cell(for: accepted.subtracting(corrected)), for: correction)
  }

  private func text(_ column: Column, for correction: Correction) -> String? {
    rows[correction.id].flatMap { labels.text(column, in: $0) }
  }

  private mutating func set(_ column: Column, to text: String, for correction: Correction) {
    let old = self.text(column, for: correction)
    guard old != text, let row = rows[correction.id] else { return }
    editor.set(column, to: text, in: row)
    changes.append(Change(id: correction.id, column: column.name, old: old, new: text))
  }
}
