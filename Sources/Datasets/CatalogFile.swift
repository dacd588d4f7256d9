import Basics
import Foundation
import Tables
import TagPipeline

/// A user's table of brands.
package enum CatalogFile {
  private static let brand = Column("brand", or: "brand [name]", "designer|make [name]", "name")
  private static let tier = Column("tier", or: "tier [brand]")
  private static let aliases = Column(
    "aliases", or: "alias|aliases|aka [brand]", "other name", "also known as")
  private static let productLines = Column("product_lines", or: "product line")
  private static let numbers = Column("rn", or: "rn [number no num]", "registered number", "numbers")
  private static let columns = [brand, tier, aliases, productLines, numbers]

  package static func read(
    _ url: URL, options: TableOptions = TableOptions(), warn: (String) -> Void = { _ in }
  ) throws -> [CatalogEntry] {
    let cells = try CellReader(at: url, columns: columns, options: options)
    _ = try cells.table.require(brand)
    let spellingWarnings = try cells.table.checkSpelling(of: columns)
    let entries = try cells.table.map { try entry(in: $0, of: cells) }
    for warning in cells.warnings + spellingWarnings { warn(warning) }
    if entries.isEmpty { warn("\(cells.table.file) holds no brands.") }
    return entries
  }

  private static func entry(in row: Row, of cells: CellReader) throws -> CatalogEntry {
    guard let name = cells.text(brand, in: row), !name.folded.isEmpty else {
      throw row.error(DatasetFault.noBrand)
    }
    return try CatalogEntry(
      brand: name, tier: cells.wholeNumber(tier, in: row, within: Brand.tiers),
      aliases: values(cells.statement(aliases, in: row)),
      productLines: values(cells.statement(productLines, in: row)),
      numbers: registeredNumbers(in: row, of: cells))
  }

  private static func registeredNumbers(in row: Row, of cells: CellReader) throws -> [RegisteredNumber] {
    guard let list = try cells.value(of: .rn, numbers, in: row), list != Sample.noneLabel else { return [] }
    return try values(list).map { text in
      // Punctuation is ignored in a number, so two short ones in a row would read as one.
      guard !text.contains(", "), let number = RegisteredNumber(text.narrowed) else {
        throw row.error(DatasetFault.notARegisteredNumber(text))
      }
      return number
    }
  }

  private static func values(_ list: String?) -> [String] {
    list?.barSeparatedValues ?? []
  }
}
