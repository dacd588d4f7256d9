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

  /// Reads one file; a bad row is thrown, unless `reject` takes it.
  package static func read(
    _ url: URL, options: TableOptions = TableOptions(), reject: (InputError) throws -> Void = { throw $0 }
  ) throws -> CompsFile {
    let cells = try CellReader(at: url, columns: CompColumn.all, options: options)
    _ = try cells.table.require(CompColumn.price)
    var file = CompsFile()
    file.comps.reserveCapacity(cells.table.count)
    var ids = UniqueIDs(
      for: cells.table, remedy: "Remove the repeated row, or give each listing an id of its own.")
    for row in cells.table {
      do throws(InputError) {
        guard let comp = try comp(in: row, of: cells) else { continue }
        if let id = comp.id { try ids.claim(id, for: row) }
        if try cells.flag(.synthetic, in: row) == true { file.isSynthetic = true }
        file.comps.append(comp)
      } catch {
        try reject(error)
      }
    }
    file.warnings = cells.warnings + cells.table.misspeltColumns(among: CompColumn.all)
    if file.comps.isEmpty { file.warnings.append("\(cells.table.file) holds no comps.") }
    return file
  }

  /// Several files as one. A listing that an earlier file holds under the same id counts once.
  package static func read(_ urls: [URL], options: TableOptions = TableOptions()) throws -> CompsFile {
    var all = try urls.first.map { try read($0, options: options) } ?? CompsFile()
    for url in urls.dropFirst() {
      let next = try read(url, options: options)
      let earlier = Set(all.comps.filter { $0.id != nil })
      let fresh = next.comps.filter { !earlier.contains($0) }
      all.comps += fresh
      all.isSynthetic = all.isSynthetic || next.isSynthetic
      all.warnings += next.warnings
      if case let repeats = next.comps.count - fresh.count, repeats > 0 {
        all.warnings.append(
          "\(url.relativePath): comps that an earlier file holds were left out (\(repeats)).")
      }
    }
    return all
  }

  package static func write(
    _ comps: [Comp], to url: URL, currency: Currency = .usDollar, isSynthetic: Bool = false
  ) throws(WriteError) {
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

  private static func comp(in row: Row, of cells: CellReader) throws(InputError) -> Comp? {
    let price = try cells.price(CompColumn.price, in: row)
    guard let price, price > 0 else {
      if price == 0 || cells.text(CompColumn.price, in: row) == nil {
        cells.note("a comp with no price, or a price of 0, was left out", in: row)
      }
      return nil
    }
    return try Comp(
      id: cells.reference(CompColumn.id, in: row), title: cells.text(CompColumn.title, in: row),
      brand: cells.statement(LabelColumn.brand, in: row),
      garment: cells.statement(CompColumn.garment, in: row),
      size: cells.value(of: .size, LabelColumn.size, in: row),
      condition: cells.condition(LabelColumn.condition, in: row),
      status: cells.choice(CompColumn.status, in: row, otherNames: CompColumn.statusNames) ?? .sold,
      price: price,
      date: cells.day(CompColumn.date, in: row),
      quantity: cells.wholeNumber(CompColumn.quantity, in: row, within: CompColumn.quantities) ?? 1)
  }
}
