import Basics
import Foundation
import Tables
import TagPipeline

/// The listings that prices are estimated from.
package struct CompsFile: Sendable {
  package var comps: [Comp] = []
  /// Whether any row is marked as generated.
  package var isSynthetic = false
  package var warnings: [String] = []
  /// The sales that were cancelled or refunded, which another file may still hold.
  var undone: [Comp] = []

  /// Reads one file, which may be a marketplace's own report. A bad row is thrown, unless `reject` takes it.
  package static func read(
    _ url: URL, options: TableOptions = TableOptions(), reject: (InputError) throws -> Void = { throw $0 }
  ) throws -> CompsFile {
    let cells = try CellReader(at: url, columns: CompColumn.all, options: options)
    let table = cells.table
    let hasOwnPrice = table[CompColumn.price].map { LabelColumn.price.isNamed(table.header[$0]) } ?? false
    var file =
      if !hasOwnPrice, Export.format(withHeader: table.header) != nil {
        try CompsFile(CompsImport(files: [url], options: options))
      } else {
        try CompsFile(cells, reject: reject)
      }
    if file.comps.isEmpty { file.warnings.append("\(table.file) holds no comps.") }
    return file
  }

  package static func write(
    _ comps: [Comp], to url: URL, currency: Currency = .usDollar, isSynthetic: Bool = false
  ) throws {
    let rows = comps.lazy.map { comp in
      let described: [String?] = [
        comp.id, comp.title, comp.brand, comp.garment, comp.size, comp.condition?.rawValue,
      ]
      let sale = [comp.status.rawValue, String(format: "%.2f", comp.price), comp.date?.description ?? ""]
      let terms = [String(comp.quantity), currency.description] + (isSynthetic ? ["true"] : [])
      return described.map { $0 ?? "" } + sale + terms
    }
    try CSVWriter.write(header: CompColumn.all.dropLast(isSynthetic ? 0 : 1).map(\.name), rows: rows, to: url)
  }
}

extension CompsFile {
  private init(_ imported: CompsImport) {
    self.init(
      comps: imported.comps, warnings: imported.warnings + imported.skipWarnings, undone: imported.undone)
  }

  private init(_ cells: CellReader, reject: (InputError) throws -> Void) throws {
    self.init()
    let table = cells.table
    _ = try table.require(CompColumn.price)
    let sales = SaleColumns(cells)
    var standings = RepeatedCells(at: sales.positions, of: cells, read: sales.standing)
    var marks = cells.repeated(.synthetic, read: cells.flag)
    var reader = CompReader(cells)
    var ids = UniqueIDs(for: table, remedy: "Remove the repeated row, or give each listing an id of its own.")
    var placesInTable: [Int] = []
    placesInTable.reserveCapacity(table.count)
    comps.reserveCapacity(table.count)

    for (place, row) in table.enumerated() {
      do throws(InputError) {
        let standing = try standings.value(in: row)
        guard standing != .undone else {
          cells.note("a cancelled or refunded order was left out", in: row)
          if let comp = try? reader.comp(in: row, status: .sold) { undone.append(comp) }
          continue
        }
        guard let comp = try reader.comp(in: row, status: standing == .sold ? .sold : .active) else {
          continue
        }
        if let id = comp.id { try ids.claim(id, for: row) }
        if try marks.value(in: row) == true { isSynthetic = true }
        comps.append(comp)
        placesInTable.append(place)
      } catch {
        try reject(error)
      }
    }

    noteLateDates(in: placesInTable.lazy.map { table[$0] }, of: cells)
    warnings = cells.warnings
    warnings += table.misspeltColumns(among: CompColumn.all)
    warnings += table.ignoredSaleColumns(read: sales.positions)
  }

  /// `rows` holds the row of each comp.
  private func noteLateDates(in rows: some Sequence<Row>, of cells: CellReader) {
    guard let lastUsual = LateDates.lastUsualDay(among: comps.compactMap(\.date)) else { return }
    for (comp, row) in zip(comps, rows) {
      guard let date = comp.date, date > lastUsual else { continue }
      cells.note(
        "the date lies long after all others, which end on \(lastUsual). As ages count from the newest comp, "
          + "those may be too old to price anything. Correct it, or pass --as-of \(lastUsual)",
        in: row, example: cells.text(CompColumn.date, in: row))
    }
  }
}
