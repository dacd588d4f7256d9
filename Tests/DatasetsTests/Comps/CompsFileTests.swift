import Datasets
import TagPipeline
import TestSupport
import Testing

@Suite struct CompsFileTests {
  @Test func readsBackWhatItWrites() throws {
    let full = Comp(
      id: "7", title: "=Tee, \"new\"", brand: "Gap", garment: "t-shirt", size: "M", condition: .good,
      status: .active,
      price: 1250.5, date: Day(iso: "2026-03-04"), quantity: 2)
    let scratch = try Scratch()
    try CompsFile.write([full, Comp(price: 3)], to: scratch["c.csv"], isSynthetic: true)
    let file = try CompsFile.read(scratch["c.csv"])
    #expect(file.comps == [full, Comp(price: 3)])
    #expect(file.isSynthetic)
    #expect(file.warnings.isEmpty)
    #expect(try CompsFile.read([scratch["c.csv"], scratch["c.csv"]]).comps.map(\.id) == ["7", nil])
  }

  @Test func aColumnSettlesItsOwnAmbiguities() throws {
    let file = try comps(
      "Sold Price;Date Sold\n1.250;03/04/2026\n7,5;25/04/2026")
    #expect(file.comps.map(\.price) == [1250, 7.5])
    #expect(file.comps.first?.date == Day(iso: "2026-04-03"))
    #expect(try comps("price\n\"$1,250\"").comps.map(\.price) == [1250])
  }

  @Test func flagsSettleTheRest() throws {
    let file = try comps("price;date\n1.250;03/04/2026", .init(dateOrder: .dayFirst, decimalMark: .comma))
    #expect(file.comps == [Comp(price: 1250, date: Day(iso: "2026-04-03"))])
  }

  @Test func aChosenCurrencyLeavesOutTheOthersAndSaysSo() throws {
    let file = try comps("price,currency\n€5,\n6,EUR\n$7,\n8,usd\n9,", .init(currency: Currency("EUR")))
    #expect(file.comps.map(\.price) == [5, 6, 9])
    #expect(file.warnings.count { $0.contains("not EUR, was left out") } == 2)
  }

  @Test func saysWhichRowsHaveNoPrice() throws {
    let file = try comps("id,price\na,\nb,0\nc,4")
    #expect(file.comps.count == 1)
    #expect(file.warnings.first?.contains("row 2 and 1 more (3): left out (no price)") == true)
  }

  @Test(arguments: [
    ("title\nTee", "no \"price\" column"), ("price\n4\nabc", "row 3: the price \"abc\" is not a number"),
    ("price\n-4", "not between 0"), ("price\n1.250", "--decimal-mark"),
    ("price,date\n4,03/04/2026", "--date-order"),
    (
      "price,date\n4,03/04/2026\n4,13/04/2026\n4,04/13/2026",
      "row 3 (\"13/04/2026\") has the day first, but row 4"
    ), ("price\n£4", "is in GBP"),
    ("Price (EUR)\n4", "is in EUR"), ("price,currency\n$4,CAD", "is in CAD"),
    ("id,price\na,1\na,2", "duplicate of row 2"),
    ("price,status\n4,ended", "one of: sold, active"), ("price,quantity\n4,1.5", "whole number"),
    ("id,price\n3.17069E+11,4", "spreadsheet has rounded"),
  ])
  func namesTheCause(text: String, cause: String) {
    #expect(refusal(of: text) { try CompsFile.read($0) }.contains(cause))
  }
}
