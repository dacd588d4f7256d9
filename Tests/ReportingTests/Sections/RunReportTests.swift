import Foundation
import Gate
import RunRecord
import Scoring
import TagPipeline
import Testing

@testable import Reporting

struct RunReportTests {
  private func page(of document: Document) throws -> String {
    try HTMLRenderer(document: document).parts().map(\.source).joined()
  }

  @Test func theFirstLinesSayHowGoodItIsAndOnWhatData() throws {
    let page = try MadeUpReport(count: 120).markdown()
    let start = page.prefix(upTo: try #require(page.range(of: "## Buy light")).lowerBound)
    #expect(start.contains("Do not ship, judged on synthetic data: the brand is wrong too often"))
    #expect(start.contains("The brand is right for 49% of labelled samples."))
    #expect(start.contains("The data holds only items that sold. Each costs $7."))
    #expect(start.contains("120 synthetic tag texts from “made up”."))
  }

  @Test func tagsWithoutABrandDoNotFlatterTheVerdict() throws {
    var made = MadeUpReport(count: 6)
    made.run.records[5].labels[.brand] = FieldLabel("none") { $0 }
    #expect(
      try made.report().summary.contains("67% of labelled samples, and for 60% of those that show a brand"))
  }

  @Test func passingGatesMeansShippingOnlyOnRealPhotos() throws {
    var made = MadeUpReport(count: 1200, shown: 0)
    made.run.records.removeAll { $0.position % 6 > 1 }
    for index in made.run.records.indices {
      let sale = Double(30 + index % 7 * 10)
      made.run.records[index].salePrice = sale
      made.run.records[index].estimate = PriceRange(low: sale - 5, middle: sale, high: sale + 5)
      made.run.records[index].shownPrice = made.run.records[index].estimate
    }
    func title() throws -> String { VerdictFile(report: try made.report()).headline }
    #expect(try title() == "Passes on synthetic data; confirm on real photos")
    made.run.manifest.hasSyntheticSamples = false
    #expect(try title() == "Passes on recorded text; confirm on photos")
    for index in made.run.records.indices { made.run.records[index].photoDigest = "digest" }
    #expect(try title() == "Passes, but this run is not like the app")
    made.run.manifest.compCount = 30
    for index in made.run.records.indices {
      made.run.records[index].signals = ["visual match": 1, "garment type": 1]
    }
    #expect(try title() == "Ready to ship, once timed on a phone")
  }

  @Test func anotherCurrencyIsNamed() throws {
    var made = MadeUpReport(count: 1)
    #expect(try !made.markdown().contains("Prices are in"))
    made.run.manifest.tableFlags["currency"] = "EUR"
    #expect(try made.markdown().contains("Prices are in EUR"))
  }

  @Test(arguments: [0, 1])
  func aTinyRunStillFillsEverySection(count: Int) throws {
    let made = MadeUpReport(count: count)
    #expect(try made.document().sections.allSatisfy { !$0.blocks.isEmpty })
    #expect(try made.markdown().firstMatch(of: /\b(nan|inf|nil|Optional)\b/) == nil)
  }

  @Test func photosStayWithinTheSizeLimitOrOutAltogether() throws {
    let made = MadeUpReport(count: 30, photo: Data(count: 600_000))
    let whole = try page(of: made.document())
    #expect(whole.utf8.count < 15_000_000)
    #expect(String(decoding: whole.utf8.prefix(200_000), as: UTF8.self).contains("16 of 30 samples are here"))
    #expect(try page(of: made.document(includePhotos: false)).utf8.count < 300_000)
  }

  @Test func thePageDoesNotGrowWithTheSamplesThatItDoesNotShow() throws {
    let sizes = try [600, 3000].map {
      try page(of: MadeUpReport(count: $0, shown: 12).document()).utf8.count
    }
    #expect(sizes[1] < sizes[0] * 11 / 10)
  }

  @Test func aBrandCannotBreakOutOfTheCatalogSnippet() throws {
    var made = MadeUpReport()
    made.run.records[3].labels[.brand] = FieldLabel("=A ``` B") { $0 }
    #expect(try made.markdown().contains("````csv\nbrand,rn\n'=A ``` B,\n````"))
  }
}
