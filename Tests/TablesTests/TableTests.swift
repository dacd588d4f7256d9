import Foundation
import Tables
import TestSupport
import Testing

@Suite struct TableTests {
  static let clean = "id,title,price\na,\"Café, tee\",12\nb,Top’s,7\n"
  static let rows = [["a", "Café, tee", "12"], ["b", "Top’s", "7"]]

  @Test(arguments: [
    clean, clean.replacing("\n", with: "\r\n"), clean.replacing("\n", with: "\r"), String(clean.dropLast()),
    "\u{FEFF}" + clean, "Sales; March, 2026\n\n" + clean, "```csv\n" + clean + "```\n",
    clean + ",,\n  \nTotal,,19\n",
    "Item,,Money\n" + clean, "sep=;\nid;title;price\na;Café, tee;12\nb;Top’s;7",
    "ID \tTitle\tSold Price ($)\na\tCafé, tee\t12\n\nb\tTop’s\t7\n",
    "id, title, price\na, \"Cafe\u{301},\u{A0}tee\" , 12\nid,title,price\n\" b \",Top’s\0,7\n",
  ])
  func readsLikeTheCleanFile(text: String) throws {
    let table = try Table(text)
    #expect(table.map { row in Table.someColumns.compactMap { row[table[$0]] } } == Self.rows)
  }

  @Test(arguments: [String.Encoding.utf16, .utf32])
  func readsUnicodeWithItsMark(encoding: String.Encoding) throws {
    #expect(try Table(Array(try #require(Self.clean.data(using: encoding)))).map(\.cells) == Self.rows)
  }

  @Test(
    arguments: [
      ("windows-1252", [0x43, 0x68, 0x6C, 0x6F, 0xE9], "Chloé"), ("macintosh", [0x48, 0x8F], "Hè"),
      ("shift_jis", [0x96, 0xC8], "綿"), ("windows-1252", [0x4F, 0xC9, 0xAE], "OÉ®"),
      ("windows-1252", Array("Chloé".utf8), "Chloé"),
    ] as [(String, [UInt8], String)])
  func readsTheEncodingThatIsNamedUnlessTheFileIsUnicode(name: String, bytes: [UInt8], text: String) throws {
    let table = try Table(bytes: Array("title\n".utf8) + bytes, file: "t.csv", encoding: Charset(name))
    #expect(table.map(\.cells) == [[text]])
  }

  @Test(arguments: [String.Encoding.windowsCP1252, .utf16LittleEndian, .utf16BigEndian])
  func refusesOtherBytesWithARemedy(encoding: String.Encoding) throws {
    let message = Table.refusal(of: try #require(Self.clean.data(using: encoding)))
    #expect(message.contains("is not UTF-8") && message.contains("--encoding"))
  }

  @Test(arguments: ["CHLOÉ®", "CAFÉ’S", "Groß“"])
  func refusesWindowsTextThatIsUTF8ByChance(text: String) throws {
    let bytes = Array(try #require("title\n\(text)".data(using: .windowsCP1252)))
    #expect(Table.refusal(of: bytes).contains("line 2 could be UTF-8 or another encoding"))
    #expect(
      try Table(bytes: bytes, file: "t.csv", columns: Table.someColumns, encoding: Charset("utf-8")).count
        == 1)
  }

  @Test func knowsOnlyRealEncodings() {
    #expect(["", "klingon", "ascii//IGNORE"].compactMap { Charset($0) } == [])
  }

  @Test func numbersRowsAsASpreadsheetDoes() throws {
    #expect(try Table("Title\n\nid,title\na,\"two\nlines\"\n\nb,c").map(\.number) == [4, 6])
  }

  @Test func aHeaderIsKnownByItsWords() {
    let column = Column("price", or: "sold|sale price [item]")
    #expect(
      ["PRICE [$]", "Price (sold)", "itemSalePrice", "soldprice", "Price of sale"].allSatisfy(column.isNamed))
    #expect(!["Price (RRP)", "Sale price (cents)", "Item price", "Sold"].contains(where: column.isNamed))
    #expect(Column("date", or: "date").isNamed("Date (dd/mm/yyyy)"))
  }

  @Test func keepsQuotationMarksThatAreText() throws {
    let table = try Table("id,title\na,\"Boho\" dress\nb,32\" waist\n")
    #expect(table.map { $0[1] } == ["\"Boho\" dress", "32\" waist"])
  }

  @Test(arguments: [
    ("", "t.csv: the file is empty"), ("id,title\na,\"open\nb,c\n", "row 2: a quotation mark opens"),
    ("id,price\na,12,50\n", "row 2: the row has 3 cells, but the header has 2"),
    ("price,Price\n1,2", "both name the column"), ("[{\"price\": 1}]", "this is JSON"),
    ("version https://git-lfs.github.com/spec/v1\n", "git lfs pull"),
    ("PK\u{3}\u{4}", "damaged or incomplete"),
  ])
  func namesTheCause(text: String, cause: String) { #expect(Table.refusal(of: text.utf8).contains(cause)) }

  @Test func refusesWhatIsPastALimit() throws {
    let cell = String(repeating: "x", count: InputLimits.cellBytes)
    #expect(Table.refusal(of: "id\n\(cell)x".utf8).contains("row 2: a cell is longer than the limit of 1 MB"))
    #expect(Table.refusal(of: "id\n\(cell),\(cell),\(cell),\(cell),x".utf8).contains("the row is longer"))
    #expect(Table.refusal(of: String(repeating: ",", count: 2000).utf8).contains("2000 columns"))

    let scratch = try Scratch()
    let file = try scratch.write("", to: "huge.csv")
    try FileHandle(forWritingTo: file).truncate(atOffset: UInt64(InputLimits.tableBytes) + 1)
    #expect { try Table(at: file) } throws: { "\($0)".contains("larger than the limit of 1024 MB") }
  }

  @Test func limitsTheNestingOfJSONButNotOfItsStrings() throws {
    let brackets = String(repeating: "[", count: InputLimits.jsonDepth + 1)
    #expect { try JSONFile.data(from: Array(brackets.utf8), file: "j") } throws: {
      "\($0)".contains("nested deeper")
    }
    let quoted = "[\"\\\"\(brackets)\"]"
    #expect(try JSONFile.data(from: Array("\u{FEFF}\(quoted)".utf8), file: "j") == Data(quoted.utf8))
  }
}
