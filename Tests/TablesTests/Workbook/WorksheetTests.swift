import Basics
import Tables
import TestSupport
import Testing

@Suite struct WorksheetTests {
  private func table(_ rows: [[String]], merging ranges: [String] = [], formats: [String] = []) throws
    -> Table
  {
    var workbook = MadeUpWorkbook()
    workbook.formats = formats
    workbook.addSheet(rows: rows, merging: ranges)
    return try Table(workbook.bytes)
  }

  @Test(arguments: ["", "xl/", "deep/er/"])
  func findsItsPartsByTheirRelationships(folder: String) throws {
    var workbook = MadeUpWorkbook()
    workbook.folder = folder
    workbook.addSheet(rows: [["id"], ["a"]])
    #expect(try Table(workbook.bytes).map(\.cells) == [["a"]])
  }

  @Test func fillsMergedCellsAndSaysSo() throws {
    let table = try table(
      [["Haul"], ["id", "title", "price", "date"], ["a", "Gap", "-"], ["b"], ["March"], ["c", "", "3"]],
      merging: ["A1:D1", "B3:B4", "C3:D4", "A5:D5"])
    #expect(table.map(\.cells) == [["a", "Gap", "-", "-"], ["b", "Gap", "-", "-"], ["c", "", "3"]])
    #expect(table.warnings.first?.contains("row 3 and 1 more (4): a merged cell") == true)
    #expect(table.warnings.last?.contains("row 5: a heading") == true)
  }

  @Test func aHeaderMergedOverTwoRowsIsOneHeader() throws {
    #expect(
      try table([["id", "title"], [], ["a", "b"]], merging: ["A1:A2", "B1:B2"]).map(\.cells) == [["a", "b"]])
  }

  @Test(arguments: [
    (#"#,##0.00 "kr""#, "45000 kr"), (#"#,##0.00\ "zł";\-#,##0.00\ "zł""#, "45000 zł"),
    (#""R$" 0.00"#, "R$ 45000"),
    (#""CA$"0"#, "CA$45000"), ("[$$-1009]#,##0.00", "CAD45000"), ("[$$-en-AU]0", "AUD45000"),
    ("[$$-409]0.00", "$45000"), (#"0\ \K\č"#, "45000 Kč"), ("[$CHF-807] 0", "CHF 45000"), ("£0", "£45000"),
    (#"_("$"* #,##0.00_);_("$"* \(#,##0.00\)"#, "$45000"), ("[Red]0.00_)", "45000"), ("General", "45000"),
    (#"General" EUR""#, "45000 EUR"), ("0.00E+00", "45000"), ("@", "45000"), ("h:mm", "45000"),
    (#"yyyy-mm-dd hh:mm "UTC""#, "2023-03-15"), ("[$-409]d-mmm-yy;@", "2023-03-15"),
    ("yyyy-mm-dd hh:mm:ss.000", "2023-03-15"), ("000000", "045000"),
  ])
  func aFormatReadsAsItsTextWould(format: String, text: String) throws {
    #expect(
      try table([["price"], [MadeUpWorkbook.number(45000, format: 1)]], formats: [format])[0][0] == text)
  }

  @Test(arguments: [[], [["x", "y", "1", "2026-01-01"]]])
  func theDataBeatsATemplate(examples: [[String]]) throws {
    var workbook = MadeUpWorkbook()
    workbook.addSheet("Template", rows: [["id", "title", "price", "date"]] + examples)
    workbook.addSheet("Sums", rows: [["sum"], ["<><f>1+1</f>"]])
    workbook.addSheet("March", rows: [["id", "price"], ["a", "3"]])
    let table = try Table(workbook.bytes)
    #expect(table.map(\.cells) == [["a", "3"]])
    #expect(table[0].error(OutputFault.notAFile).description.hasPrefix("t.csv, sheet \"March\", row 2"))
  }

  @Test func refusesAFormulaSavedAsZero() throws {
    let rows = [
      ["id", "title"], ["a", MadeUpWorkbook.number(0, isFormula: true)], ["b", MadeUpWorkbook.number(0)],
    ]
    #expect { try table(rows).checkShape() } throws: { "\($0)".contains("row 2: a formula under \"title\"") }
    try table([rows[0], rows[2]]).checkShape()
  }
}
