import Datasets
import Foundation
import TagPipeline
import TestSupport
import Testing

@Suite struct SalesReportTests {
  private func report(_ name: String) -> URL {
    Repository.file("Tests/DatasetsTests/Fixtures/synthetic-\(name).csv")
  }

  private func importing(_ text: String, _ options: TableOptions = TableOptions()) throws -> CompsImport {
    try reading(text) { try CompsImport(files: [$0], options: options) }
  }

  @Test func mercariLeavesOutBundlesAndCancelledOrders() throws {
    let imported = try CompsImport(files: [report("mercari")])
    #expect(imported.comps.map(\.price) == [40, 42])
    #expect(
      imported.comps.last == Comp(id: "m2", title: "Birch parka L", price: 42, date: Day(iso: "2026-06-02")))
    #expect(imported.sources[0].skipped == [.bundle: [4], .undone: [5]])
  }

  @Test func depopLeavesOutBundlesAndRefunds() throws {
    let imported = try CompsImport(files: [report("depop"), report("depop")])
    let day = Day(iso: "2026-06-21")
    let expected = [
      Comp(
        title: "Fleece in green", brand: "Alder", garment: "Coats and jackets", size: "M", price: 40,
        date: day),
      Comp(title: "Slip dress", brand: "Other", garment: "Dresses", price: 42, date: day),
    ]
    #expect(imported.comps == expected)
    #expect(imported.sources[0].skipped == [.bundle: [4], .undone: [5]])
    #expect(
      imported.warnings.allSatisfy { $0.hasSuffix("a placeholder for the size was read as an empty cell.") })
  }

  @Test(arguments: ["mercari", "depop", "poshmark"])
  func aReportGoesStraightToCompsWithoutItsBuyers(name: String) throws {
    let options = TableOptions(dateOrder: .monthFirst)
    let file = try CompsFile.read(report(name), options: options)
    #expect(try file.comps == CompsImport(files: [report(name)], options: options).comps)
    #expect(file.warnings.contains { $0.contains("part of a bundle") })
    #expect(!"\(file.comps) \(file.warnings)".lowercased().contains("buyer"))
  }

  @Test func aLaterExportUndoesASale() throws {
    let scratch = try Scratch()
    let header = "Item Id,Sold Date,Item Title,Order Status,Item Price\n"
    let later = try scratch.write(
      header + "m1,06/21/2026,Alder fleece jacket M,Canceled,40.00\n", to: "later.csv")
    #expect(try CompsImport(files: [report("mercari"), later]).comps.map(\.id) == ["m2"])
  }

  @Test func aReportFromAbroadIsReadByItsOwnDates() throws {
    let rows = "Date of sale,Description,Item price\n03/04/2026,Tee,4\n"
    #expect { try importing(rows) } throws: { "\($0)".contains("--date-order day-first") }
    #expect(try importing(rows + "25/04/2026,Top,5\n").comps.first?.date == Day(iso: "2026-04-03"))
    #expect { try importing(rows + "04/25/2026,Top,5\n", TableOptions(dateOrder: .dayFirst)) } throws: {
      "\($0)".contains("row 3: the date has the month first, which contradicts")
    }
  }

  @Test func anOrdinaryOrdersReportGetsNoWarning() throws {
    let text = try String(contentsOf: report("ebay-orders"), encoding: .utf8).replacing("GBP ", with: "$")
    #expect(try importing(text).warnings == [])
  }

  @Test(arguments: [
    (#""AUCTION", "BEST_OFFER""#, 0), (#""AUCTION", "FIXED_PRICE""#, 1), (#""BEST_OFFER""#, 1),
  ])
  func aBidIsNoPrice(options: String, count: Int) throws {
    let item = #"[{"itemId": "1", "price": {"value": "0.99"}, "buyingOptions": [\#(options)]}]"#
    #expect(try importing(item).comps.count == count)
  }
}
