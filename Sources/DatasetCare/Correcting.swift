import Basics
import Datasets
import Foundation
import Tables
import TagPipeline

/// Applies a file of corrections to a labels file: all of them, or on any error none.
package struct Correcting {
  package struct Change: Equatable {
    package var id: String
    package var column: String
    package var old: String?
    package var new: String
  }

  /// A column of the corrections, and the column of the labels that it fills.
  private struct Route {
    var source: Column
    var target: Column
    var field: TagField?

    init(_ target: Column, appName: String? = nil, field: TagField? = nil) {
      source = appName.map(target.alsoNamed) ?? target
      self.target = target
      self.field = field
    }
  }

  private static let notes = Column("notes")
  /// The item's name is not its `style`: the pipeline sees that, and must not be told the answer.
  private static let routes =
    TagField.allCases.map { Route(LabelColumn.of($0), appName: "corrected \($0.rawValue)", field: $0) } + [
      Route(LabelColumn.price), Route(LabelColumn.brandVisible),
      Route(LabelColumn.garment, appName: "correctedGarmentType"),
      Route(Column("item_name"), appName: "correctedItemName"),
      Route(Column("category"), appName: "correctedCategory"),
      Route(notes),
    ]

  package private(set) var changes: [Change] = []
  package private(set) var warnings: [String] = []
  private var editor: TableEditor

  package init(dataset: URL, corrections: URL, options: TableOptions) throws {
    let targets = LabelColumn.all + Self.routes.map(\.target).filter { !LabelColumn.all.contains($0) }
    editor = try TableEditor(at: Dataset.labelsFile(at: dataset), columns: targets)
    let labels = CellReader(editor.table, options: options)
    let rows = try labels.rowsByID()
    let known = SampleIDs(Array(rows.keys), in: labels.table.file)

    let sources = [LabelColumn.id, .currency] + Self.routes.map(\.source)
    let cells = try CellReader(at: corrections, columns: sources, options: options)
    _ = try cells.table.require(LabelColumn.id)
    var ids = UniqueIDs(for: cells.table, remedy: "Keep one row of corrections for each sample.")
    for row in cells.table {
      let id = try known.id(cells.identifier(LabelColumn.id, in: row), in: row)
      try ids.claim(id, for: row)
      if let sample = rows[id] { try apply(Self.values(in: row, of: cells), to: sample, id: id) }
    }
    let ignored = cells.table.otherColumns.map { cells.table.header[$0].quoted }
    warnings = cells.warnings
    if !ignored.isEmpty {
      warnings.append(
        "\(cells.table.file): these columns are no labels, and were ignored: \(ignored.joined(separator: ", "))."
      )
    }
  }

  package func save() throws { try editor.save() }

  private mutating func apply(_ values: [(column: Column, text: String)], to row: Row, id: String) {
    for (column, text) in values {
      let old = row[editor.table[column]]
      let isAddedNote = column == Self.notes && old != nil
      guard old != text, !(isAddedNote && old?.contains(text) == true) else { continue }
      let new = isAddedNote ? "\(old ?? ""); \(text)" : text
      editor.set(column, to: new, in: row)
      changes.append(Change(id: id, column: column.name, old: old, new: new))
    }
  }

  private static func values(in row: Row, of cells: CellReader) throws -> [(column: Column, text: String)] {
    let values = try routes.compactMap { route -> (column: Column, text: String)? in
      let text =
        if let field = route.field {
          try cells.value(of: field, route.source, in: row)
        } else if route.target == LabelColumn.price {
          try cells.salePrice(route.source, in: row).map { String(format: "%.2f", $0) }
        } else {
          cells.statement(route.source, in: row)
        }
      return text.map { (route.target, $0) }
    }
    guard values.contains(where: { $0.column != notes }) else {
      throw row.error(
        "the row corrects nothing",
        remedy: "Fill in a label, such as brand or correctedBrand, or remove the row.")
    }
    return values
  }
}

extension CellReader {
  /// The rows of a labels file, whose other cells may be the very ones that need correcting.
  fileprivate func rowsByID() throws -> [String: Row] {
    var ids = UniqueIDs(for: table, remedy: "Give each sample an id of its own.")
    return try table.enumerated().reduce(into: [:]) { rows, entry in
      let id = try sampleID(in: entry.element, at: entry.offset)
      try ids.claim(id, for: entry.element)
      rows[id] = entry.element
    }
  }
}
