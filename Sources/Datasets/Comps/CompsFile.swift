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
  var dates = CompDates()

  /// Reads one file, which may be a marketplace's export. A bad row is thrown, unless `reject` takes it.
  package static func read(
    _ url: URL, options: TableOptions = TableOptions(), reject: (InputError) throws -> Void = { throw $0 }
  ) throws -> CompsFile {
    let name = url.relativePath
    let bytes = try InputFile.bytes(at: url)
    var file: CompsFile
    if JSONFile.recognizes(bytes) {
      file = try CompsFile(Export(bytes: bytes, file: name, options: options))
    } else {
      let table = try ListingReader.table(in: consume bytes, file: name, options: options)
      // In a ledger of transactions, one row can take back another.
      let isExport = Marketplace.of(table) != nil || table[SaleColumn.kind] != nil
      file =
        try isExport
        ? CompsFile(Export(table, options: options))
        : CompsFile(CellReader(table, options: options), reject: reject)
    }
    if file.comps.isEmpty { file.warnings.append("\(name) holds no comps.") }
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
    try CSVWriter.write(
      header: CompColumn.written.dropLast(isSynthetic ? 0 : 1).map(\.name), rows: rows, to: url)
  }

  /// Refuses a few dates long after all others. Call it where ages count from the newest comp.
  package func checkLateDates(maximumAgeDays: Int) throws(InputError) {
    try dates.checkLate(among: comps.compactMap(\.date), gapDays: maximumAgeDays)
  }
}

extension CompsFile {
  private init(_ export: Export) {
    let imported = CompsImport([export])
    self.init(
      comps: imported.comps, isSynthetic: imported.isSynthetic,
      warnings: imported.warnings + imported.skipWarnings, undone: imported.undone, dates: imported.dates)
  }

  private init(_ cells: CellReader, reject: (InputError) throws -> Void) throws {
    self.init()
    let table = cells.table
    let spellingWarnings = try table.checkSpelling(of: CompColumn.written)
    var reader = try ListingReader(cells, marketplace: nil)
    var earlier = [String: (row: Int, index: Int)](
      minimumCapacity: table[CompColumn.id] == nil ? 0 : table.count)
    comps.reserveCapacity(table.count)

    for row in table {
      do throws(Rejection) {
        let listing = try reader.listing(in: row)
        let comp = listing.comp
        guard !listing.isUndone else {
          undone.append(comp)
          throw Rejection(.undone)
        }
        if let id = comp.id {
          if let first = earlier[id] {
            let error = row.error(DatasetFault.conflictingListing(id: id, earlierRow: first.row))
            throw Rejection(.duplicate, error: comps[first.index] == comp ? nil : error)
          }
          earlier[id] = (row.number, comps.count)
        }
        comps.append(comp)
        dates.note(comp.date, file: table.file, row: row.number)
      } catch {
        if let problem = error.error {
          try reject(problem)
        } else if error.reason != .otherCurrency {
          // A price in another currency has a note of its own, which names the currency.
          cells.note("left out (\(error.reason.rawValue))", in: row)
        }
      }
    }
    isSynthetic = reader.isSynthetic
    warnings = cells.warnings + spellingWarnings
  }
}
