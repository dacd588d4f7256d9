import Datasets
import Foundation
import TagPipeline
import TestSupport
import Testing

/// A cell that repeats an earlier one reads as it would alone.
@Suite struct RepeatedCellsTests {
  @Test func eachRowIsNamedInItsNote() throws {
    let file = try comps("price,condition\n4,used\n4,used\n4,good\n4,used\n")
    #expect(file.warnings.first?.contains("row 2 (\"used\") and 2 more (3, 5)") == true)
  }

  @Test func aPriceFollowsItsOwnRowsCurrency() throws {
    let options = TableOptions(currency: .usDollar)
    #expect(try comps("id,price,currency\na,4,USD\nb,4,EUR\n", options).comps.map(\.id) == ["a"])
    let dataset = try reading("id,price,currency\na,4,USD\nb,4,EUR\n") {
      try Dataset(at: $0, options: options)
    }
    #expect(dataset.samples.map(\.price) == [4, nil])
  }

  @Test func aWorkbooksNumberDiffersFromTheSameText() throws {
    var workbook = MadeUpWorkbook()
    workbook.addSheet(rows: [["price"], [MadeUpWorkbook.number(1.125)], ["1.125"]])
    let scratch = try Scratch()
    let file = try scratch.write(Data(workbook.bytes), to: "c.xlsx")
    let read = try CompsFile.read(file, options: TableOptions(decimalMark: .comma))
    #expect(read.comps.map(\.price) == [1.125, 1125])
  }

  @Test func cellsThatJoinToTheSameTextStayApart() throws {
    let samples = try reading("id,garment,style\na,coat,12\nb,coat1,2\n") { try Dataset(at: $0) }.samples
    #expect(samples.map(\.item.style) == ["12", "2"])
  }

  @Test func manySpellingsAreNeverConfused() throws {
    var random = TestRandom(seed: 1)
    let prices = (0..<20_000).map { _ in Int.random(in: 1...9000, using: &random) }
    let file = try comps("price\n" + prices.map { "\($0)\n" }.joined())
    #expect(file.comps.map { Int($0.price) } == prices)
  }
}
