import Datasets
import TagPipeline
import TestSupport
import Testing

@Suite struct SalesTests {
  @Test(arguments: [
    ("sold", "True", "False"), ("is_sold", "1", "0"), ("Sold?", "x", ""), ("Sold", "Sold", "Not sold"),
    ("Item Status", "SOLD", "Available"), ("state", "sold_out", "on_sale"),
  ])
  func anUnsoldListingIsNoSale(header: String, sold: String, unsold: String) throws {
    #expect(try comps("price,\(header)\n40,\(sold)\n90,\(unsold)\n").comps.map(\.status) == [.sold, .active])
  }

  @Test(arguments: [
    ("Order Status", "Completed", "Canceled"), ("status", "sold", "Refunded"),
    ("Canceled Date", "", "06/25/2026"),
    ("cancelled", "no", "yes"), ("Refund amount", "$0.00", "$43.00"), ("is_returned", "-", "TRUE"),
    ("Payment Status", "Paid", "Refunded"), ("Cancellation reason", "", "Buyer asked"),
  ])
  func aCancelledOrRefundedOrderIsLeftOut(header: String, kept: String, undone: String) throws {
    let file = try comps("price,\(header)\n40,\(kept)\n43,\(undone)\n")
    #expect(file.comps.map(\.price) == [40])
    #expect(file.warnings.count == 1)
    #expect(file.warnings.first?.contains("row 3: left out (cancelled or refunded)") == true)
  }

  @Test(arguments: ["4,2052-02-03\n", "4,2027-02-03\n4,2027-02-02\n"])
  func aDateLongAfterAllOthersIsRefusedByItsRow(late: String) throws {
    let rows = (1...18).map { "4,2026-02-\($0)\n" }.joined()
    try comps("price,date\n\(rows)4,2022-05-01\n").checkLateDates(maximumAgeDays: 90)
    #expect { try comps("price,date\n\(late)\(rows)").checkLateDates(maximumAgeDays: 90) } throws: {
      "\($0)".contains("row 2: the date") && "\($0)".contains("--as-of 2026-02-18")
    }
  }

  private func merging(_ files: String...) throws -> CompsFile {
    let scratch = try Scratch()
    return try CompsFile.read(
      zip(0..., files).map { try scratch.write("id,title,price,status\n\($1)\n", to: "\($0).csv") })
  }

  @Test(
    arguments: [
      ("7,Blue tee,40,", [40]), ("7,Tee,45,", [40]), ("7,Coat,90,", [40, 90]), ("7,,45,", [40, 45]),
      ("7,Tee,40,cancelled", []),
    ] as [(String, [Double])])
  func anIDInTwoFilesCountsOnceIfItIsOneListing(second: String, prices: [Double]) throws {
    let file = try merging("7,Tee,40,\n8,Hat,5,", second)
    #expect(file.comps.filter { $0.id == "7" }.map(\.price) == prices)
    #expect(file.warnings.contains { $0.contains("such as \"7\"") } == (prices.count < 2))
  }

  @Test func aSaleOutdatesItsOfferInEitherOrder() throws {
    #expect(try merging("7,Tee,60,active", "7,Tee,40,sold").comps.map(\.price) == [40])
    #expect(try merging("7,Tee,40,sold", "7,Tee,60,active").comps.map(\.price) == [40])
  }

  @Test func overlappingFilesWithoutIDsCountEachListingOnce() throws {
    #expect(try merging(",Tee,40,\n,Top,9,", ",Tee,40,\n,Hat,5,").comps.map(\.price) == [40, 9, 5])
  }

  @Test func aFileGivenTwiceCountsOnce() throws {
    let file = try merging(",Tee,40,", ",Tee,40,")
    #expect(file.comps.count == 1)
    #expect(file.warnings.first?.contains("the same comps") == true)
  }
}
