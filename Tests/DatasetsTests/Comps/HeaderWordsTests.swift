import Datasets
import Foundation
import TagPipeline
import TestSupport
import Testing

/// A column that bears on what a price means is understood by its words, or the file is refused.
@Suite struct HeaderWordsTests {
  private func label(_ text: String) throws -> Sample { try reading(text) { try Dataset(at: $0) }.samples[0] }

  @Test(arguments: [
    "price,sold_price", "Price,Sold For", "Price (RRP),Sold For", "List Price,Final sale price (USD)",
    "Cost Price,Order Price", "totalPrice,soldPrice", "Original price,saleprice",
    "Avg shipping,Avg sold price",
    "Asking,Hammer Price", "Net amount,Item subtotal", "Price,Sold",
  ])
  func theSaleBeatsAnyOtherPrice(header: String) throws {
    #expect(try comps("\(header)\n90,$40\n").comps == [Comp(price: 40)])
    #expect(try label("id,\(header)\na,90,$40\n").price == 40)
  }

  @Test(arguments: ["Sale Currency", "Transaction currency", "soldCurrency", "price.currencyCode", "CCY"])
  func aCurrencyIsReadUnderAnyOfItsNames(header: String) throws {
    let text = "id,price,\(header),shippingCurrency\na,6500,JPY,USD\nb,40,USD,USD\n"
    #expect(refusal(of: text) { try CompsFile.read($0) }.contains("is in JPY"))
    #expect(refusal(of: text) { try Dataset(at: $0) }.contains("is in JPY"))
    #expect(try comps(text, TableOptions(currency: .usDollar)).comps.map(\.price) == [40])
  }

  @Test(arguments: ["priceEur", "EUR price", "Sold for (€)"])
  func soIsOneInThePricesHeader(header: String) {
    #expect(refusal(of: "\(header)\n40\n") { try CompsFile.read($0) }.contains("is in EUR"))
  }

  @Test(arguments: [
    ("endedAt", "2026-03-01T00:00:00.000Z"), ("Date", "Sold  Mar 1 2026"), ("Date last sold", "1 Mar 2026"),
    ("Sold", "2026-03-01"), ("Transaction creation date", "Mar-01-26"), ("closed_on", "Ended 1 March 2026"),
  ])
  func aSalesDateIsReadUnderAnyOfItsNames(header: String, cell: String) throws {
    let text = "id,Date listed,price,\(header)\na,2020-01-01,40,\(cell)\n"
    #expect(try comps(text).comps.map(\.date) == [Day(iso: "2026-03-01")])
    #expect(try label(text).saleDay == Day(iso: "2026-03-01"))
  }

  @Test(arguments: [
    ("Status", "Sold", ""), ("Date Sold", "2026-06-01", ""), ("Sold", "2026-06-01", ""),
    ("Listing State", "Sold - shipped", "n/a"), ("available", "false", "true"),
    ("Item Status", "Sold", "Listed"),
  ])
  func aRowThatIsNotMarkedAmongThoseThatAreIsNoSale(header: String, sold: String, unsold: String) throws {
    let text = "id,Price,\(header)\na,40,\(sold)\nb,80,\(unsold)\n"
    #expect(try comps(text).comps.map(\.status) == [.sold, .active])
    #expect(try reading(text) { try Dataset(at: $0) }.samples.map(\.price) == [40, nil])
  }

  @Test func whereOnlyExceptionsAreMarkedTheRestAreSales() throws {
    #expect(try comps("price,status\n40,\n80,active\n").comps.map(\.status) == [.sold, .active])
  }

  @Test func anUnsoldRowIsOfferedAtItsAskingPrice() throws {
    let file = try comps("List price,Sold for\n60,40\n70,\n")
    #expect(file.comps == [Comp(price: 40), Comp(status: .active, price: 70)])
  }

  @Test(arguments: [
    ("Bundle Order?", "N", "Y"), ("is_lot", "0", "1"), ("Best Offer Accepted", "false", "true"),
    ("Refunded to buyer amount", "$2.00", "$43.00"), ("Payment Status", "Partially refunded", "Refunded"),
    ("Type", "Order", "Shipping label"),
  ])
  func onlyWhatWasPaidForOneItemCounts(header: String, kept: String, dropped: String) throws {
    #expect(try comps("price,\(header)\n38,\(kept)\n43,\(dropped)\n").comps.map(\.price) == [38])
  }

  @Test(arguments: [
    ("Währung", "GBP", "GBP", "currency"), ("Payout currency", "USD", "EUR", "currency"),
    ("Verkauft am", "2026-03-01", "2022-05-01", "date"), ("Accepted offer", "35", "31", "sold price"),
    ("price_cents", "4000", "4200", "sold price"), ("Pack of", "3", "12", "quantity"),
    ("Total sale price", "46", "48", "sold price"), ("endedAt", "1772323200", "1651363200", "date"),
    ("Local currency", "Yen", "Yen", "currency"), ("Sold/shipped date", "2026-03-01", "2022-05-01", "date"),
    ("Stage", "Sold", "Listed", "status"), ("", "sold", "active", "status"),
    ("Order Status", "A", "B", "status"),
  ])
  func aColumnThatMayBearOnThePriceAndIsNotUnderstoodIsRefused(
    header: String, first: String, second: String, name: String
  ) throws {
    let rows = "40,\(first),a\n42,\(second),b\n"
    let message = refusal(of: "price,\(header),id\n\(rows)") { try CompsFile.read($0) }
    #expect(message.contains("name it \"\(name)\""))
    #expect(try comps("price,\(header) ignore,id\n\(rows)").comps.map(\.price) == [40, 42])
  }

  @Test(arguments: [
    ("Sold to", "SECRET"), ("Sold on", "eBay"), ("Sales Tax", "3.20"), ("Seller status", "active"),
    ("Refund policy", "yes"), ("Purchase date", "2020-01-01"), ("Buyer zip", "46112"), ("State", "OR"),
    ("Total sold", "14"), ("Quantity available", "5"), ("Country", "FR"),
  ])
  func aColumnAboutSomethingElseIsLeftAlone(header: String, cell: String) throws {
    let file = try comps("price,\(header)\n40,\(cell)\n")
    #expect(file.comps == [Comp(price: 40)])
    #expect(!file.warnings.joined().contains("SECRET"))
  }

  @Test(arguments: ["Origin", "Source"])
  func whereAGarmentWasFoundIsNoCountry(header: String) throws {
    #expect(try label("id,\(header)\na,Goodwill\n").labels == [:])
  }

  @Test func labelsHaveACost() throws {
    #expect(try label("id,Purchase price,Sold For\na,$6.50,42\n").cost == 6.5)
  }

  @Test(arguments: [
    ("10,5", "67,5 cotton, 32,5 polyester", "10.5", "67.5 cotton, 32.5 polyester"),
    ("EU 44,5", "Wool 97,25%", "EU 44.5", "Wool 97.25%"),
    ("8,10", "60 cotton,40 silk", "8,10", "60 cotton,40 silk"),
  ])
  func aLabelMayHaveADecimalComma(size: String, blend: String, readSize: String, readBlend: String) throws {
    #expect(
      try label("id;size;materials\na;\(size);\(blend)\n").labels == [.size: readSize, .materials: readBlend])
  }

  @Test(arguments: [
    ("Gently Used", Condition.good), ("Very Worn", .fair), ("New/Never Worn", .newWithoutTags),
    ("is_gently_used", .good), ("Pre-owned - Excellent condition", .excellent), ("Satisfactory", .fair),
  ])
  func aConditionIsReadByItsWords(cell: String, condition: Condition) throws {
    let file = try comps("price,condition\n40,\(cell)\n")
    #expect(file.comps.map(\.condition) == [condition])
    #expect(file.warnings == [])
  }

  @Test(arguments: 0..<30 as Range<UInt64>)
  func neitherSpellingNorOrderOfTheHeadersChangesTheComps(seed: UInt64) throws {
    var random = TestRandom(seed: seed)
    let columns = [
      ("sold price", "40"), ("list price", "90"), ("sale date", "2026-03-01"),
      ("purchase date", "2020-01-01"),
      ("item title", "Tee"), ("sale currency", "USD"), ("shipping price", "6"), ("order status", "Shipped"),
    ].shuffled(using: &random)
    let header = columns.map { name, _ in
      name.split(separator: " ").shuffled(using: &random)
        .map { random.pick([String($0), $0.uppercased(), $0.capitalized]) }
        .joined(separator: random.pick([" ", "_", "-", "."]))
    }
    let text = header.joined(separator: ",") + "\n" + columns.map(\.1).joined(separator: ",")
    #expect(try comps(text).comps == [Comp(title: "Tee", price: 40, date: Day(iso: "2026-03-01"))])
  }
}
