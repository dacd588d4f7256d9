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

  /// One row of the corrections.
  private struct Correction {
    let id: String
    /// The sample's row in the labels.
    let row: Row
    /// The new text for each column of the labels, but the price.
    var values: [Column: String] = [:]
    var price: Double?
  }

  package private(set) var changes: [Change] = []
  package private(set) var warnings: [String] = []
  private var editor: TableEditor
  private let labels: CellReader

  package init(dataset: URL, corrections url: URL, options: TableOptions) throws {
    let targets = LabelColumn.all + Self.routes.map(\.target).filter { !LabelColumn.all.contains($0) }
    editor = try TableEditor(at: Dataset.labelsFile(at: dataset), columns: targets)
    labels = CellReader(editor.table, options: options)
    let cells = try CellReader(
      at: url, columns: [LabelColumn.id, .currency] + Self.routes.map(\.source), options: options)
    let corrections = try read(cells)

    let repriced = Set(corrections.filter { $0.price != nil }.map(\.row.number))
    let style =
      repriced.isEmpty ? nil : try PriceStyle(of: LabelColumn.price, in: labels, replacing: repriced)
    for correction in corrections { apply(correction, style: style) }

    warnings = labels.table.warnings + cells.warnings
    let ignored = cells.table.otherColumns.map { cells.table.header[$0].quoted }
    if !ignored.isEmpty {
      warnings.append(
        "\(cells.table.file): these columns are no labels, and were ignored: \(ignored.listed()).")
    }
    // Checked here, so that a dry run is refused as the real one would be.
    try labels.requireSamePrices(LabelColumn.price, in: editor.edited().table)
  }

  package func save() throws { try editor.save() }

  private func read(_ cells: CellReader) throws -> [Correction] {
    _ = try cells.table.require(LabelColumn.id)
    let rows = try labels.rowsByID()
    let known = SampleIDs(Array(rows.keys), in: labels.table.file)
    var ids = UniqueIDs(for: cells.table, remedy: "Keep one row of corrections for each sample.")
    return try cells.table.compactMap { row in
      let id = try known.id(cells.identifier(LabelColumn.id, in: row), in: row)
      try ids.claim(id, for: row)
      guard let labelsRow = rows[id] else { return nil }
      var correction = Correction(id: id, row: labelsRow)
      try Self.fill(&correction, from: row, of: cells)
      return correction
    }
  }

  private static func fill(_ correction: inout Correction, from row: Row, of cells: CellReader) throws {
    correction.price = try cells.salePrice(LabelColumn.price, in: row)
    for route in routes where route.target != LabelColumn.price {
      correction.values[route.target] =
        if let field = route.field {
          try cells.value(of: field, route.source, in: row)
        } else {
          cells.statement(route.source, in: row)
        }
    }
    guard correction.price != nil || correction.values.keys.contains(where: { $0 != notes }) else {
      throw row.error(
        "the row corrects nothing",
        remedy: "Fill in a label, such as brand or correctedBrand, or remove the row.")
    }
  }

  private mutating func apply(_ correction: Correction, style: PriceStyle?) {
    let firstChange = changes.count
    for column in Self.routes.map(\.target) {
      if column == LabelColumn.price, let price = correction.price, let style {
        setPrice(to: style.text(of: price), for: correction)
      } else if column == Self.notes, let note = correction.values[column] {
        add(note: note, for: correction)
      } else if let text = correction.values[column] {
        set(column, to: text, for: correction)
      }
    }
    withdrawAcceptance(of: changes[firstChange...].map(\.column), for: correction)
  }

  private mutating func setPrice(to text: String, for correction: Correction) {
    set(LabelColumn.price, to: text, for: correction)
    if labels.namesOtherCurrency(correction.row) {
      set(.currency, to: labels.wantedCurrency.description, for: correction)
    }
  }

  private mutating func add(note: String, for correction: Correction) {
    guard let old = labels.text(Self.notes, in: correction.row) else {
      return set(Self.notes, to: note, for: correction)
    }
    if !old.contains(note) { set(Self.notes, to: "\(old); \(note)", for: correction) }
  }

  /// A corrected label is no longer a suggestion that someone accepted.
  private mutating func withdrawAcceptance(of corrected: [String], for correction: Correction) {
    guard let cell = labels.text(LabelColumn.accepted, in: correction.row) else { return }
    let accepted = AcceptedLabels.names(in: cell)
    guard !accepted.isDisjoint(with: corrected) else { return }
    set(LabelColumn.accepted, to: AcceptedLabels.cell(for: accepted.subtracting(corrected)), for: correction)
  }

  private mutating func set(_ column: Column, to text: String, for correction: Correction) {
    let old = labels.text(column, in: correction.row)
    guard old != text else { return }
    editor.set(column, to: text, in: correction.row)
    changes.append(Change(id: correction.id, column: column.name, old: old, new: text))
  }
}
