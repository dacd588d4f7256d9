import Basics
import Foundation
import Tables

/// How a column writes its prices, so that a new one fits in and leaves the meaning of the others alone.
package struct PriceStyle {
  private let mark: TableOptions.DecimalMark
  private var prefix = ""
  private var suffix = ""

  /// `replaced` holds the numbers of the rows that get a new price; theirs count only where no other tells.
  package init(of column: Column, in cells: CellReader, replacing replaced: Set<Int>) throws(InputError) {
    if let found = cells.headerCurrency(of: column), !found.canBe(cells.wantedCurrency) {
      throw InputError(
        DatasetFault.otherCurrency(found, wanted: cells.wantedCurrency), file: cells.table.file)
    }
    mark = try Self.mark(of: column, in: cells, replacing: replaced)
    let priced = cells.table.lazy.filter { cells.writtenPrice(column, in: $0) != nil }
    if let model = priced.first.flatMap({ cells.text(column, in: $0) }) {
      let isUnit = { (character: Character) in !character.isNumber && !".,-+()".contains(character) }
      prefix = String(model.prefix(while: isUnit))
      suffix = String(model.reversed().prefix(while: isUnit).reversed())
    } else if cells.wantedCurrency != .usDollar {
      suffix = " \(cells.wantedCurrency)"
    }
  }

  /// Always with cents and never grouped, so that it cannot be ambiguous.
  package func text(of price: Double) -> String {
    let figures = String(format: "%.2f", price)
    return prefix + (mark == .comma ? figures.replacing(".", with: ",") : figures) + suffix
  }

  private static func mark(
    of column: Column, in cells: CellReader, replacing replaced: Set<Int>
  ) throws(InputError) -> TableOptions.DecimalMark {
    func readings(in row: Row) -> CellMeanings<TableOptions.DecimalMark, Double>? {
      cells.writtenPrice(column, in: row)?.readings
    }

    let kept = cells.table.filter { !replaced.contains($0.number) }
    let survey = ColumnSurvey(kept, readings: readings)
    if let mark = survey.leading?.convention ?? cells.options.decimalMark { return mark }
    let hasGroupedDollars = kept.contains { cells.writtenPrice(column, in: $0)?.isGroupedDollars == true }
    if hasGroupedDollars { return .point }
    if let shown = ColumnSurvey(cells.table, readings: readings).leading { return shown.convention }
    guard survey.ambiguousCount == 0 else {
      throw InputError(DatasetFault.undecidedDecimalMark, file: cells.table.file)
    }
    // Spreadsheets use semicolons where the comma is the decimal mark.
    return cells.table.hasSemicolons ? .comma : .point
  }
}

extension CellReader {
  /// Whether the row's `currency` cell would put a new price into another currency than the wanted one.
  package func namesOtherCurrency(_ row: Row) -> Bool {
    (try? currency(in: row))?.canBe(wantedCurrency) == false
  }

  /// Refuses an edited table in which a price that was left alone has changed or lost its meaning.
  package func requireSamePrices(_ column: Column, in edited: Table) throws(InputError) {
    let after = CellReader(edited, options: options)
    for (old, new) in zip(table, edited) where text(column, in: old) == after.text(column, in: new) {
      guard let price = try? price(column, in: old), (try? after.price(column, in: new)) != price else {
        continue
      }
      throw error(.changedByEdit, column, in: old)
    }
  }
}
