import Basics
import Datasets
import Foundation
import Tables
import TagPipeline

/// A dataset's labels file, held open so that a change to one row costs one write.
struct LabelsFile: Sendable {
  /// New text for some cells of one sample's row.
  struct Edit: Sendable {
    var position: Int
    var cells: [Column: String]
  }

  /// In the file's order.
  private(set) var samples: [Sample]
  private let options: TableOptions
  private var editor: TableEditor
  /// Each sample's index in the editor's table.
  private let rows: [Int]

  init(at url: URL, options: TableOptions) throws {
    self.options = options
    editor = try TableEditor(at: url, columns: LabelField.columns, encoding: options.encoding)
    samples = try Dataset(at: url, options: options).samples
    let indicesByRow = Dictionary(
      uniqueKeysWithValues: editor.table.enumerated().map { ($0.element.number, $0.offset) })
    rows = samples.compactMap { indicesByRow[$0.row] }
    guard !editor.isOutdated else { throw ChangedMeanwhile(file: url.relativePath) }
    guard rows.count == samples.count else {
      throw InputError(LabellingFault.uneditableRows, file: url.relativePath)
    }
  }

  /// Whether another program has changed the file since it was last read or written here.
  var isOutdated: Bool { editor.isOutdated }

  /// Where the last save kept the file as it was, if it did.
  var backup: URL? { editor.backup }

  func text(_ column: Column, at position: Int) -> String? {
    editor.table[rows[position]][editor.table[column]]
  }

  /// The cells that give a sample this price, written as the file's other prices are.
  func cells(forPrice price: Double, at position: Int) throws -> [Column: String] {
    let reader = CellReader(editor.table, options: options)
    let row = editor.table[rows[position]]
    let style = try PriceStyle(of: LabelColumn.price, in: reader, replacing: [row.number])
    var cells = [LabelColumn.price: style.text(of: price)]
    if reader.namesOtherCurrency(row) { cells[.currency] = reader.wantedCurrency.description }
    return cells
  }

  /// Makes all the edits, which are on the disk when this returns, or none. Returns the edits that undo them.
  mutating func save(_ edits: [Edit], keepsBackup: Bool) throws -> [Edit] {
    let undoing = edits.map { edit in
      let old = edit.cells.keys.map { ($0, text($0, at: edit.position) ?? "") }
      return Edit(position: edit.position, cells: Dictionary(uniqueKeysWithValues: old))
    }
    var changed = editor
    for edit in edits {
      // New columns are added in the usual order.
      for column in LabelField.columns {
        guard let value = edit.cells[column] else { continue }
        let old = text(column, at: edit.position) ?? ""
        guard value != old else { continue }
        changed.set(column, to: value, in: editor.table[rows[edit.position]])
      }
    }

    var reread: [Sample] = []
    editor = try changed.save(keepsBackup: keepsBackup) { table in
      if edits.contains(where: { $0.cells[LabelColumn.price] != nil }) {
        try CellReader(editor.table, options: options).requireSamePrices(LabelColumn.price, in: table)
      }
      let reader = CellReader(table, options: options)
      reread = try edits.map {
        try samples[$0.position].relabelled(from: table[rows[$0.position]], in: reader)
      }
    }
    for (edit, sample) in zip(edits, reread) { samples[edit.position] = sample }
    return undoing
  }
}

extension Sample {
  /// The sample with the row's current labels, group and split. Throws for a cell that a run would refuse.
  fileprivate func relabelled(from row: Row, in cells: CellReader) throws -> Sample {
    var sample = self
    for field in TagField.allCases {
      sample.labels[field] = try cells.value(of: field, LabelColumn.of(field), in: row)
    }
    sample.price = try cells.salePrice(LabelColumn.price, in: row)
    sample.group = try cells.identifier(LabelColumn.group, in: row)
    sample.split = cells.split(LabelColumn.split, in: row)
    sample.acceptedLabels = cells.text(LabelColumn.accepted, in: row).map(AcceptedLabels.names)
    return sample
  }
}
