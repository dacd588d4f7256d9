import Datasets
import Foundation
import TagPipeline
import TestSupport
import Testing

@Suite struct ConventionTests {
  private static let point = TableOptions(decimalMark: .point)
  private static let comma = TableOptions(decimalMark: .comma)

  @Test(arguments: [
    (
      "$1,250 $30 $12,50", TableOptions(),
      #"row 2: the price "$1,250" reads as thousands, but row 4 ("$12,50")"#
    ),
    ("$1,250 $30 $12,50", point, #"row 4: the price "$12,50" has a decimal comma, which contradicts"#),
    ("1.50 2,50 3.50", TableOptions(), #"row 3: the price "2,50" has a decimal comma, but row 2 ("1.50")"#),
    ("2,50 1.50 3.50", TableOptions(), #"row 2: the price "2,50" has a decimal comma, but row 3 ("1.50")"#),
    ("1.250 2.50", comma, #"row 3: the price "2.50" has a decimal point, which contradicts"#),
  ])
  func aContradictionNamesItsRows(prices: String, options: TableOptions, message: String) {
    let text = "price;id\n" + prices.split(separator: " ").map { "\($0);\n" }.joined()
    #expect(refusal(of: text) { try CompsFile.read($0, options: options) }.contains(message))
  }

  @Test func aStrayDateDoesNotOverrideTheFlag() {
    let message = refusal(of: "price,date\n4,03/04/2026\n4,25/04/2026") {
      try CompsFile.read($0, options: TableOptions(dateOrder: .monthFirst))
    }
    #expect(
      message.contains("row 3: the date \"25/04/2026\" has the day first, which contradicts --date-order"))
  }

  @Test func aLoneWitnessIsNamed() throws {
    let file = try comps("price;id\n1,250;\n12,50;\n")
    #expect(file.warnings.first?.contains("because row 3 (\"12,50\") has a decimal comma") == true)
  }

  @Test func manyWitnessesNeedNoWord() throws {
    let file = try comps("price;id\n1.250;\n1,50;\n2,50;\n3,50;\n")
    #expect(file.comps.first?.price == 1250)
    #expect(file.warnings == [])
  }

  @Test func aFileThatAProgramWroteOutlivesTheFlagForAnother() throws {
    let file = try comps("price\n40.00\n12.50\n", Self.comma)
    #expect(file.comps.map(\.price) == [40, 12.5])
    #expect(file.warnings.count == 1)
  }

  @Test func pricesInAnotherCurrencyTellNothing() throws {
    let file = try comps("price;id\n$1,250;\n12,50 €;\n$2.50;\n", TableOptions(currency: .usDollar))
    #expect(file.comps.map(\.price) == [1250, 2.5])
  }

  @Test(arguments: [TableOptions(), point, comma])
  func aNumericCellIsNeverAmbiguous(options: TableOptions) throws {
    var workbook = MadeUpWorkbook()
    workbook.formats = [#"0" pcs""#]
    let text = options == Self.point ? "12.50" : "12,50"
    let numbers = [MadeUpWorkbook.number(1.125), MadeUpWorkbook.number(2, format: 1)]
    workbook.addSheet(rows: [["price", "quantity"], numbers, [MadeUpWorkbook.number(2.5)], [text]])
    let scratch = try Scratch()
    let file = try CompsFile.read(scratch.write(Data(workbook.bytes), to: "c.xlsx"), options: options)
    #expect(file.comps.map(\.price) == [1.125, 2.5, 12.5])
    #expect(file.comps.first?.quantity == 2)
  }

  @Test(arguments: [#"0 "kr""#, #"0 "zł""#, #""R$"0"#, #""CA$"0"#, "[$$-1009]0"])
  func aFormatsCurrencyIsNotTakenForDollars(format: String) throws {
    var workbook = MadeUpWorkbook()
    workbook.formats = [format]
    workbook.addSheet(rows: [["price"], [MadeUpWorkbook.number(12, format: 1)]])
    let scratch = try Scratch()
    let file = try scratch.write(Data(workbook.bytes), to: "c.xlsx")
    #expect { try CompsFile.read(file) } throws: { "\($0)".contains("not USD") }
  }

  @Test(arguments: ["n/a", "-", "#N/A"])
  func aPlaceholderIsAnEmptyNumberOrDate(placeholder: String) throws {
    let cells = [String](repeating: placeholder, count: 3).joined(separator: ",")
    let dataset = try reading("id,price,as_of,garment_score\na,\(cells)\n") { try Dataset(at: $0) }
    #expect(dataset.samples[0].price == nil)
    #expect(dataset.samples[0].item == ItemContext())
    #expect(dataset.warnings.count == 3)
  }

  @Test(arguments: [",", ";", "\t"], [String.Encoding.utf8, .utf16])
  func oneCellNeverChangesAnotherRowWithoutAWord(separator: String, encoding: String.Encoding) throws {
    var random = TestRandom(seed: UInt64(encoding.rawValue) + UInt64(separator.utf8.reduce(0, +)))
    let scratch = try Scratch()
    let prices = [
      ["30", "12.50", "1,250", "1.250", "$1,250", "1,250.50"], ["30", "12,50", "1,250", "1.250", "1.250,50"],
    ]
    let dates = [["03/04/2026", "04/25/2026", "2026-04-01"], ["03/04/2026", "25/04/2026", "2026-04-01"]]
    let others = [
      "", "n/a", "Total", "\"Boho", "32\"", "price", "€5", "é", "False", "True", "x\(separator)y",
    ]
    func read(_ rows: [[String]], _ options: TableOptions) throws -> CompsFile? {
      let lines = ([["id", "title", "price", "date", "sold"]] + rows).map { row in
        row.map { $0.contains(",") && $0 != "x,y" && separator == "," ? "\"\($0)\"" : $0 }.joined(
          separator: separator)
      }
      let bytes = try #require((lines.joined(separator: "\n") + "\n").data(using: encoding))
      return try? CompsFile.read(scratch.write(bytes, to: "c.csv"), options: options)
    }

    var silentEdits = 0
    for _ in 0..<150 {
      let options = random.pick([TableOptions(), TableOptions(), Self.point, Self.comma])
      let ownPrices = random.pick(prices)
      let ownDates = random.pick(dates)
      var rows = (0..<random.pick([2, 4, 12])).map {
        [
          "c\($0)", random.pick(["Tee", "Tee", "waist 32\""]), random.pick(ownPrices), random.pick(ownDates),
          "True",
        ]
      }
      guard let before = try read(rows, options) else { continue }
      let changed = Int.random(in: rows.indices, using: &random)
      let column = Int.random(in: 1..<5, using: &random)
      let spellings = column == 2 ? prices.flatMap(\.self) : column == 3 ? dates.flatMap(\.self) : others
      rows[changed][column] = random.pick(random.chance(0.8) ? spellings : others)
      guard let after = try read(rows, options), after.warnings.isEmpty
      else { continue }
      silentEdits += 1
      #expect(after.comps.filter { $0.id != "c\(changed)" } == before.comps.filter { $0.id != "c\(changed)" })
    }
    #expect(silentEdits >= 10)
  }
}
