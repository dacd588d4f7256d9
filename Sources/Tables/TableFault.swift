import Basics
import Foundation

/// What can be wrong with a file, whatever its table is about.
enum TableFault: InputFault {
  case unclosedQuote
  case unknownChosenColumn(String, known: [String])
  case rivalHeaders(String, String, column: String)
  case uneditableWorkbook
  case unencodableEdit(Charset)
  case unsafeEdit
  case pastLimit(Limit)
  case fileTooLarge(limit: Int)
  case noSuchFile(meant: String?)
  case isFolder
  case unreadableFile(code: Int32)
  case jsonTooLarge
  case jsonTooDeep
  case repeatedKey(String, line: Int)
  case notAListOfItems
  case tooManyKeys
  case uncalculatedFormula(column: String)
  case shortRow(cells: Int, header: Int)
  case quoteSwallowsRows
  case foreignFormat(ForeignFormat)
  case empty
  case noKnownColumn(wanted: WantedColumn)
  case missingColumn(WantedColumn, header: [String])
  case wideRow(cells: Int, header: Int)
  case ambiguousEncoding(line: Int)
  case notInEncoding(Charset, line: Int)
  case unreadableWorkbook(WorkbookError)
  case formulaWithoutResult

  private static let mostHeadersNamed = 12

  var wording: Wording {
    switch self {
    case .unclosedQuote:
      Wording(
        "a quotation mark opens a cell and is not closed at its end",
        remedy: "Close it, write a quotation mark inside a cell as two, and check that the file is complete.")
    case .unknownChosenColumn(let name, let known):
      Wording(
        "--column names \(name.quoted), which is no column that tagbench reads",
        remedy: "Use one of: \((known + ["ignore"]).joined(separator: ", ")).")
    case .rivalHeaders(let first, let second, let column):
      Wording(
        "\(first.quoted) and \(second.quoted) both name the column \(column.quoted)",
        remedy: "Rename or remove one.")
    case .uneditableWorkbook:
      Wording(
        "a workbook cannot be changed without losing its formatting",
        remedy: "Save the sheet as labels.csv, and run the command on that.")
    case .unencodableEdit(let charset):
      Wording(
        "the file is \(charset), in which the changes cannot be written",
        remedy: "Save the file as \"CSV UTF-8\", and try again.")
    case .unsafeEdit:
      Wording(
        "with these changes the file would not read back as intended, so it was left as it is",
        remedy: "Check its quotation marks, save it again as CSV in UTF-8, and repeat the command.")
    case .pastLimit(let limit):
      Wording(
        limit.clause, remedy: "Check that this is the right file and that no quotation mark is missing.")
    case .fileTooLarge(let limit):
      Wording(
        "the file is larger than the limit of \(InputLimits.megabytes(limit))",
        remedy: "Check that it is the right file, or split it.")
    case .noSuchFile(let meant):
      Wording("there is no such file", remedy: meant.asSuggestion ?? "Check the path.")
    case .isFolder:
      Wording("this is a folder, not a file", remedy: "Name a file in it.")
    case .unreadableFile(let code):
      Wording(
        "the file cannot be read (\(String(cString: strerror(code))))", remedy: "Check its permissions.")
    case .jsonTooLarge:
      Wording(
        "the JSON is larger than the limit of \(InputLimits.megabytes(InputLimits.jsonBytes))",
        remedy: "Split it into several files.")
    case .jsonTooDeep:
      Wording(
        "the JSON is nested deeper than the limit of \(InputLimits.jsonDepth) levels",
        remedy: "Check that it is the right file.")
    case .repeatedKey(let key, let line):
      Wording("the key \(key.quoted) is repeated on line \(line)", remedy: "Keep one of the two.")
    case .notAListOfItems:
      Wording(
        "the JSON is damaged, or is no list of items",
        remedy: #"Give a list of objects, such as [{"brand": "Gap", "price": 12}]."#)
    case .tooManyKeys:
      Wording(
        "the items have more keys than the limit of \(InputLimits.columns)",
        remedy: "Check that it is the right file.")
    case .uncalculatedFormula(let column):
      Wording(
        "a formula under \(column.quoted) was saved with the result 0, "
          + "as programs that cannot calculate leave it",
        remedy: "Recalculate the workbook, and save the sheet as CSV.")
    case .shortRow(let cells, let header):
      Wording(
        "the row has \(cells) cells, but the header has \(header), so some may be in the wrong column",
        remedy: "Add a separator for each empty cell, and check that the file is complete.")
    case .quoteSwallowsRows:
      Wording(
        "a quoted cell runs over lines that look like rows",
        remedy: "Remove the stray quotation mark. If the cell is meant so, put a space after its separators.")
    case .foreignFormat(let format):
      Wording("this is \(format.name), not a table", remedy: format.remedy)
    case .empty:
      Wording("the file is empty", remedy: "Save or export it again, with its header row.")
    case .noKnownColumn(let wanted):
      Wording(
        "the header has no \(wanted.phrase), nor any other that tagbench knows",
        remedy: wanted.remedy
          ?? "Name the columns in the first row, with commas, semicolons or tabs between them.")
    case .missingColumn(let wanted, let header):
      Wording(
        "the header has no \(wanted.phrase); it has \(Self.listing(header))",
        remedy: wanted.remedy ?? "Add or rename the column, with commas, semicolons or tabs between columns.")
    case .wideRow(let cells, let header):
      Wording(
        "the row has \(cells) cells, but the header has \(header)",
        remedy: "Put quotation marks around a cell that holds the separator, or name the extra column.")
    case .ambiguousEncoding(let line):
      Wording(
        "the letters on line \(line) could be UTF-8 or another encoding",
        remedy:
          "Save the file as \"CSV UTF-8\" in Excel, or pass --encoding windows-1252 or --encoding utf-8.")
    case .notInEncoding(let charset, let line):
      Wording(
        "the text is not \(charset), from line \(line) on",
        remedy:
          "Save the file in UTF-8 (\"CSV UTF-8\" in Excel), or name a table's encoding with --encoding, "
          + "such as windows-1252, macintosh, shift_jis or utf-16le.")
    case .unreadableWorkbook(let error):
      Wording(error.clause, remedy: "Save the sheet again, as .xlsx or CSV.")
    case .formulaWithoutResult:
      Wording(
        "a formula was saved without its result",
        remedy: "Open the workbook in a spreadsheet program and save it again.")
    }
  }

  private static func listing(_ header: [String]) -> String {
    let named = header.prefix(mostHeadersNamed).map(\.quoted).joined(separator: ", ")
    return header.count > mostHeadersNamed ? named + ", …" : named
  }
}

extension TableFault {
  enum Limit {
    case cellLength, rowWidth, rowLength, tableSize

    fileprivate var clause: String {
      switch self {
      case .cellLength: "a cell is longer than the limit of \(InputLimits.megabytes(InputLimits.cellBytes))"
      case .rowWidth: "the row is wider than the limit of \(InputLimits.columns) columns"
      case .rowLength: "the row is longer than the limit of \(InputLimits.megabytes(InputLimits.rowBytes))"
      case .tableSize:
        "the table is larger than the limit of \(InputLimits.rows) rows, \(InputLimits.cells) cells or "
          + InputLimits.megabytes(InputLimits.tableBytes)
      }
    }
  }
}

/// What a header lacks.
package enum WantedColumn: Sendable {
  case named(String)
  case anyOf([String])
  /// Any column of a pipeline's answers.
  case answer
  /// The price of a listing, which an import can take from any column.
  case listingPrice
  /// The header that `--column` names.
  case chosen(String)

  fileprivate var phrase: String {
    switch self {
    case .named(let name): "\(name.quoted) column"
    case .anyOf(let names): "\(names.map(\.quoted).listed(with: "or")) column"
    case .answer: #"answer column, such as "brand", "price_mid" or "score""#
    case .listingPrice: #""price" column"#
    case .chosen(let header): "column \(header.quoted)"
    }
  }

  fileprivate var remedy: String? {
    switch self {
    case .named, .anyOf, .answer: nil
    case .listingPrice:
      "Rename the column that holds it, or pass `--column HEADER=price` to `tagbench comps import`."
    case .chosen: "Write --column HEADER=NAME, with the sheet's header first."
    }
  }
}

/// Why a workbook cannot be read.
enum WorkbookError: Error {
  case damaged, tooLarge, longCell, otherArchive

  fileprivate var clause: String {
    switch self {
    case .damaged: "the workbook is damaged or incomplete"
    case .tooLarge:
      "the workbook unpacks to more than the limit of \(InputLimits.megabytes(InputLimits.tableBytes))"
    case .longCell: TableFault.Limit.cellLength.clause
    case .otherArchive: "this is a zip archive or another program's file, not an .xlsx workbook"
    }
  }
}
