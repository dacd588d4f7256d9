import Datasets
import Foundation
import Tables
import TagPipeline
import TestSupport
import Testing

@Suite struct AnyListingsTests {
  private func importing(_ text: String, _ choices: String...) throws -> CompsImport {
    try reading(text) { try CompsImport(files: [$0], choices: choices.compactMap { ColumnChoice($0) }) }
  }

  @Test(arguments: [
    """
    itemId,title,condition,conditionId,endedAt,soldPrice,soldCurrency,shippingPrice,totalPrice,sellerUsername,scrapedAt
    326001,Alder fleece,New,1500,2026-12-01T00:00:00.000Z,43,USD,6.20,49.2,SECRET,2026-12-20T00:00:00.000Z
    326002,Alder vest,Used,3000,2026-12-02T00:00:00.000Z,71,GBP,6.20,77.2,SECRET,2026-12-20T00:00:00.000Z
    """,
    """
    [{"itemId": "326001", "title": "Alder fleece", "conditionId": 1500, "endedAt": "2026-12-01T00:00:00.000Z",
      "soldPrice": "43", "soldCurrency": "USD", "totalPrice": "49.2", "sellerUsername": "SECRET"},
     {"itemId": 326002, "title": "Alder vest", "endedAt": "2026-12-02", "soldPrice": 71, "soldCurrency": "GBP"}]
    """,
  ])
  func readsApifysSoldListings(text: String) throws {
    let expected = Comp(
      id: "326001", title: "Alder fleece", condition: .newWithoutTags, price: 43, date: Day(iso: "2026-12-01")
    )
    let imported = try importing(text)
    #expect(imported.comps == [expected])
    #expect(imported.sources[0].skipped.keys.map(\.self) == [.otherCurrency])
    #expect(!"\(imported)".contains("SECRET"))
    #expect(try comps(text).comps == [expected])
  }

  @Test func readsOnlyTheOrdersThatStandInALedger() throws {
    let file = try comps(
      """
      Transaction date,Type,Order number,Net amount,Payout currency,Item ID,Item title,Item subtotal,Transaction currency
      "Mar 1, 2026",Order,11-1,39,USD,2061,Alder fleece,40,USD
      "Mar 2, 2026",Order,11-2,41,USD,2062,Alder vest,42,USD
      "Mar 3, 2026",Shipping label,11-2,-6.1,USD,--,--,--,USD
      "Mar 4, 2026",Payout,--,-110,USD,--,--,--,USD
      "Mar 5, 2026",Refund,11-1,-2,USD,2061,Alder fleece,-2,USD
      "Mar 6, 2026",Refund,11-2,-41,USD,2062,Alder vest,-42,USD
      """)
    #expect(file.comps == [Comp(id: "2061", title: "Alder fleece", price: 40, date: Day(iso: "2026-03-01"))])
  }

  @Test func theUserSaysWhatAColumnIs() throws {
    let text = "Artikel;Preis;Datum;Verkauft;Eingestellt\nHemd;12,50;25.03.2026;yes;01.01.2026\nRock;9;;no;\n"
    #expect { try importing(text) } throws: { "\($0)".contains("--column HEADER=price") }
    #expect { try importing(text, "Preis=price") } throws: { "\($0)".contains("\"Datum\" is not understood") }
    #expect { try importing(text, "Preis=prize") } throws: { "\($0)".contains("Use one of") }
    let imported = try importing(
      text, "artikel=title", "Preis=price", "Datum=date", "Verkauft=status", "Eingestellt=ignore")
    #expect(
      imported.comps == [
        Comp(title: "Hemd", price: 12.5, date: Day(iso: "2026-03-25")),
        Comp(title: "Rock", status: .active, price: 9),
      ])
    #expect { try importing("price\n4\n", "Preis=price") } throws: {
      "\($0)".contains("no file has the column")
    }
  }

  @Test(arguments: [
    "Item Number,Item Title,Sold For,Authenticity Verification Status,Sold Via Promoted Listings\n1,Tee,40,Passed,No",
    "Date of sale,Time of sale,Description,Item price,Bundle,Bundle - amount of items\n"
      + "25/06/2026,10:00,Tee,40,No,N/A\n25/06/2026,11:00,Top,9,Yes,2",
  ])
  func aReportsOwnFurtherColumnsAreNoCauseForDoubt(text: String) throws {
    #expect(try importing(text).comps.map(\.price) == [40])
  }

  @Test func aTypeMayBeTheStatus() throws {
    #expect(
      try comps("type,price\nSold,40\nActive,80\n").comps == [
        Comp(price: 40), Comp(status: .active, price: 80),
      ])
  }

  @Test func aBuyersNameIsNoTitle() throws {
    #expect(try importing("Name,Email,Price\nSECRET,x,4\n").comps == [Comp(price: 4)])
  }

  @Test(arguments: [
    ("Title,Price,Link\n" + String(repeating: "Tee,21,https://example.com/1\n", count: 3), 1),
    ("Title,Price,Buyer\nTee,21,a\nTee,21,a\nTee,21,b\n", 2),
    ("id,title,price\n7,Tee,21\n7,Tee,21\n8,Tee,21\n", 2),
    ("brand,price\nGap,21\nGap,21\n", 2),
  ])
  func aRepeatedRowCountsOnce(text: String, count: Int) throws {
    #expect(try comps(text).comps.count == count)
    #expect(try importing(text).comps.count == count)
  }

  @Test(arguments: [("Leviâ€™s", "Levi’s"), ("AÃ©ropostale", "Aéropostale"), ("Châtelaine", "Châtelaine")])
  func repairsTextThatAScraperMisread(written: String, meant: String) throws {
    #expect(
      try comps("title,brand,price\n\(written),\(written),4\n").comps == [
        Comp(title: meant, brand: meant, price: 4)
      ])
  }

  @Test(arguments: [
    "price,currency\n40,GBP\n", "Date of sale,Description,Item price\n25/06/2026,Tee,£40\n", "price\n",
  ])
  func aRunWhoseCompsAreAllLeftOutIsRefused(text: String) {
    let message = refusal(of: text) { try CompsFile.read([$0], options: TableOptions(currency: .usDollar)) }
    #expect(message.contains("no comp is left"))
  }
}
