import Basics

/// A file's cells, and how they were saved. A class, so that each `Row` costs one reference.
final class Sheet: Sendable {
  enum Format: Equatable {
    case text(separator: UInt8, charset: Charset)
    case workbook
  }

  /// How much of a text is searched for its separator.
  private static let openingBytes = 1 << 18

  let grid: Grid
  let format: Format
  let warnings: [String]

  var separator: UInt8? {
    if case .text(let separator, _) = format { separator } else { nil }
  }

  init(grid: Grid, format: Format, warnings: [String] = []) {
    self.grid = grid
    self.format = format
    self.warnings = warnings
  }

  /// Tells the format by content; `columns` help to choose the separator or the worksheet.
  static func read(_ bytes: [UInt8], file: String, columns: [Column], encoding: Charset?) throws -> Sheet {
    if let foreign = ForeignFormat.of(bytes) {
      throw InputError(TableFault.foreignFormat(foreign), file: file)
    }
    if bytes.starts(with: ZipArchive.signature) {
      return try Workbook.sheet(in: bytes, file: file, columns: columns)
    }
    // A table that is read with no columns in mind is one that tagbench wrote.
    if encoding == nil, !columns.isEmpty { try Charset.requireUnambiguous(bytes, file: file) }
    let charset = Charset(of: bytes, named: encoding)
    var text = try charset.decode(bytes, file: file)
    if text.markLength > 0 { text.removeFirst(text.markLength) }
    let separator = separator(of: text, columns: columns)
    var grid = Grid(file: file, capacity: text.count)
    try CSVParser.parse(text, separator: separator, into: &grid)
    return Sheet(grid: grid, format: .text(separator: separator, charset: charset))
  }

  /// The separator that gives the best header.
  private static func separator(of text: [UInt8], columns: [Column]) -> UInt8 {
    let opening = Array(text.prefix(openingBytes))
    let trials = [UInt8.comma, .semicolon, .tab].map { separator in
      var grid = Grid(file: "")
      // A wrong separator, or the cut at the end of the opening, can break a quotation: the rows before it do.
      try? CSVParser.parse(opening, separator: separator, rowLimit: HeaderMatch.rowsSearched, into: &grid)
      return (separator: separator, header: HeaderMatch(in: grid, columns: columns))
    }
    let best = trials.filter(\.header.isPlausible).max { $0.header.isWorse(than: $1.header) }
    return best?.separator ?? .comma
  }
}
