import Basics

/// An .xlsx file: its visible worksheets and the strings and formats that their cells refer to.
struct Workbook {
  private static let usualPath = "xl/workbook.xml"

  private let archive: ZipArchive
  private var worksheets: [(name: String, path: String)] = []
  private var context = WorksheetReader.Context()

  /// The worksheet that looks most like a table of `columns`; of equals, the first.
  static func sheet(in bytes: [UInt8], file: String, columns: [Column]) throws -> Sheet {
    do {
      return try Workbook(bytes).bestSheet(file: file, columns: columns)
    } catch let error as WorkbookError {
      throw InputError(TableFault.unreadableWorkbook(error), file: file)
    }
  }

  private init(_ bytes: [UInt8]) throws {
    archive = try ZipArchive(bytes)
    let document = try Relationship.all(from: "", in: archive).first { $0.kind == "officeDocument" }
    let main = document?.path ?? Self.usualPath
    var paths: [String: String] = [:]
    for link in try Relationship.all(from: main, in: archive) {
      switch link.kind {
      case "worksheet": paths[link.id] = link.path
      case "sharedStrings": try readStrings(at: link.path)
      case "styles": try readFormats(at: link.path)
      default: break
      }
    }
    guard !paths.isEmpty, !main.hasSuffix(".bin") else {
      throw WorkbookError.otherArchive
    }
    let keys = ["name", "id", "state", "date1904"]
    for element in try XMLStream.elements(["sheet", "workbookPr"], keeping: keys, at: main, in: archive) {
      if ["1", "true"].contains(element["date1904"]) { context.countsFrom1904 = true }
      guard let path = element["id"].flatMap({ paths.removeValue(forKey: $0) }),
        element["state", default: "visible"] == "visible"
      else { continue }
      worksheets.append((element["name", default: ""], path))
    }
  }

  private func bestSheet(file: String, columns: [Column]) throws -> Sheet {
    var best: Worksheet?
    var filledSheets = 0
    for (name, path) in worksheets {
      let reader = WorksheetReader(file: "\(file), sheet \(name.quoted)", context: context)
      try XMLStream.read(path, in: archive, handle: reader.handle)
      guard reader.grid.rowCount > 0 else { continue }
      filledSheets += 1
      let worksheet = Worksheet(
        name: name, reader: reader, header: HeaderMatch(in: reader.grid, columns: columns))
      if let best, !worksheet.isBetter(than: best) { continue }
      best = worksheet
    }
    guard let best else { return Sheet(grid: Grid(file: file), format: .workbook, warnings: []) }
    let choice = "\(file) has \(filledSheets) worksheets; only \(best.name.quoted) was read."
    return try best.sheet(warnings: filledSheets > 1 ? [choice] : [])
  }

  private mutating func readStrings(at path: String) throws {
    var strings: [String] = []
    var text = RichText()
    try XMLStream.read(path, in: archive) { event in
      text.handle(event)
      if case .end("si", _) = event { strings.append(text.take()) }
      guard strings.count * MemoryLayout<String>.size <= InputLimits.tableBytes else {
        throw WorkbookError.tooLarge
      }
    }
    context.strings = strings
  }

  private mutating func readFormats(at path: String) throws {
    var known: [Int: CellFormat] = [:]
    var formats: [CellFormat] = []
    var isInCellFormats = false
    try XMLStream.read(path, in: archive) { event in
      switch event {
      case .start("cellXfs", _): isInCellFormats = true
      case .end("cellXfs", _): isInCellFormats = false
      case .start(let name, let attributes):
        let id = attributes["numFmtId"].flatMap { Int($0) } ?? 0
        if name == "numFmt" { known[id] = CellFormat(id: id, code: attributes["formatCode"]) }
        if name == "xf", isInCellFormats { formats.append(known[id] ?? CellFormat(id: id, code: nil)) }
      case .end: break
      }
    }
    context.formats = formats
  }
}

/// A worksheet that could be the table.
private struct Worksheet {
  private static let wordsOfTemplates = ["template", "example", "instruction"]

  let name: String
  let reader: WorksheetReader
  let header: HeaderMatch

  /// Data below a known header counts most, then a name that is not a template's, then the known columns.
  func isBetter(than other: Worksheet) -> Bool {
    if hasData != other.hasData { return hasData }
    if isUsersOwn != other.isUsersOwn { return isUsersOwn }
    return header.knownColumns > other.header.knownColumns
  }

  private var hasData: Bool { header.knownColumns > 0 && reader.grid.rowCount > header.row + 1 }

  private var isUsersOwn: Bool {
    header.knownColumns > 0 && !Self.wordsOfTemplates.contains { name.lowercased().contains($0) }
  }

  func sheet(warnings: [String]) throws(InputError) -> Sheet {
    if let problem = reader.problem { throw problem }
    guard !reader.merged.isEmpty else {
      return Sheet(grid: reader.grid, format: .workbook, warnings: warnings)
    }
    var notes = RowNotes()
    let grid = try reader.merged.filling(reader.grid, headerRow: header.row, notes: &notes)
    return Sheet(grid: grid, format: .workbook, warnings: warnings + notes.warnings(in: grid.file))
  }
}
