import Datasets
import TagPipeline
import TestSupport
import Testing

@Suite struct CompsImportTests {
  private func importing(_ names: String...) throws -> CompsImport {
    try CompsImport(
      files: names.map { Repository.file("Tests/DatasetsTests/Fixtures/synthetic-\($0)") },
      options: TableOptions(dateOrder: .monthFirst))
  }

  @Test func poshmarkLeavesOutBundlesAndRepeats() throws {
    let imported = try importing("poshmark.csv", "poshmark.csv")
    let dress = Comp(
      id: "p1", title: "Alder wrap dress", brand: "Alder", garment: "Dresses", size: "M",
      condition: .newWithTags,
      price: 1043, date: Day(iso: "2026-03-04"))
    #expect(imported.comps.first == dress)
    #expect(imported.comps.map(\.condition) == [.newWithTags, .newWithoutTags])
    #expect(imported.sources[0].skipped == [.bundle: [6, 7], .badPrice: [8]])
    #expect(imported.sources[1].skipped[.duplicate] == [4, 5])
  }

  @Test func eBayOrdersGiveOneCompForEachSale() throws {
    let imported = try importing("ebay-orders.csv")
    #expect(imported.comps.map(\.id) == ["111", "111#2", "222"])
    #expect(imported.comps.map(\.quantity) == [1, 1, 2])
    #expect(imported.comps.map(\.date?.description) == ["2026-09-08", "2026-09-09", "2026-09-09"])
    #expect(imported.sources[0].skipped == [.orderSummary: [5], .otherCurrency: [8]])
  }

  @Test func aListingInSeveralExportsCountsOnce() throws {
    let imported = try importing("ebay-browse.json", "ebay-insights.json", "ebay-orders.csv")
    #expect(imported.sources[0].skipped == [.soldSince: [1], .auction: [3], .otherCurrency: [4]])
    #expect(imported.sources[1].skipped == [.duplicate: [1]])
    #expect(
      imported.comps[0] == Comp(id: "v1|555|0", title: "Synthetic Alder jeans", status: .active, price: 45))
    #expect(imported.comps[1].price == 80.5)
    #expect(imported.comps[1].condition == .newWithoutTags)
  }

  @Test func nothingAboutBuyersComesOut() throws {
    let imported = try importing("poshmark.csv", "ebay-orders.csv")
    #expect(!"\(imported) \(imported.summary)".lowercased().contains("buyer"))
    let headless = refusal(of: "101,Buyer One,1 Buyer Street,$25.00") { try CompsImport(files: [$0]) }
    #expect(headless.contains("no \"price\" column"))
    #expect(!headless.contains("Buyer"))
  }

  @Test(.enabled(if: Repository.realData != nil, "TAGBENCH_REAL_DATA is not set"))
  func realExports() throws {
    let folder = try #require(Repository.realData).appending(path: "exports")
    let imported = try CompsImport(
      files: ["poshmark-sales-report.csv", "ebay-browse-search.json", "mercari-sales-report.csv"].map {
        folder.appending(path: $0)
      })
    #expect(imported.sources.map(\.kept) == [407, 42, 72])
    #expect(imported.comps.count { $0.status == .active } == 42)
  }
}
