import Basics

/// A file's cells, and how they were saved.
struct Sheet: Sendable {
  enum Format: Equatable {
    case text(separator: UInt8, isPlainUTF8: Bool)
    case workbook
  }

  var grid: Grid
  var format: Format
  var warnings: [String] = []
}

extension Sheet {
  /// Tells the format by content; `columns` help to choose the separator or the worksheet.
  init(bytes: [UInt8], file: String, columns: [Column]) throws {
    if let foreign = ForeignFormat(bytes) {
      throw InputError("this is \(foreign.name), not a table", file: file, remedy: foreign.remedy)
    }
    guard !bytes.starts(with: ZipArchive.signature) else {
      self = try Workbook.sheet(in: bytes, file: file, columns: columns)
      return
    }
    let text = DecodedText(bytes)
    let separator = Self.separator(of: text.utf8, columns: columns)
    self.init(
      grid: Grid(file: file, capacity: text.utf8.count),
      format: .text(separator: separator, isPlainUTF8: text.encoding == .utf8))
    try CSVParser.parse(text.utf8, separator: separator, into: &grid)
    let last = grid.rowCount - 1
    if last > 1, text.utf8.last?.endsLine == false, grid.width(ofRow: last) < grid.width(ofRow: last - 1) {
      warnings.append(
        "\(file), row \(grid.number(ofRow: last)): the file ends in the middle of a row. Check that it is complete."
      )
    }
    if text.encoding == .windows1252 {
      warnings.append(
        "\(file) is not UTF-8 and was read as Windows-1252. If letters look wrong, save it as UTF-8.")
    }
  }

  private static func separator(of text: [UInt8], columns: [Column]) -> UInt8 {
    let opening = Array(text.prefix(1 << 18))
    let qualities = [UInt8.comma, .semicolon, .tab].map { separator in
      var grid = Grid(file: "")
      // A wrong separator, or the cut at the end of the opening, can break a quotation: the rows before it do.
      try? CSVParser.parse(opening, separator: separator, rowLimit: HeaderMatch.rowsSearched, into: &grid)
      let header = HeaderMatch(in: grid, columns: columns)
      return (separator: separator, quality: (header.quality.known, -header.row, header.quality.filled))
    }
    let splitting = qualities.filter { $0.quality.0 > 0 || $0.quality.2 > 1 }
    return splitting.max { $0.quality < $1.quality }?.separator ?? .comma
  }
}
