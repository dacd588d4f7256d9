import Basics

/// An .xlsx file: its visible worksheets and the strings and formats that their cells refer to.
struct Workbook {
  private var archive: ZipArchive
  private var worksheets: [(name: String, path: String)] = []
  private var context = WorksheetReader.Context()

  /// The worksheet whose header names most of `columns`; of equals, the first.
  static func sheet(in bytes: [UInt8], file: String, columns: [Column]) throws -> Sheet {
    do {
      var workbook = try Workbook(bytes)
      return try workbook.bestSheet(file: file, columns: columns)
    } catch let error as WorkbookError {
      throw InputError(error.problem, file: file, remedy: "Save the sheet again, as .xlsx or CSV.")
    }
  }

  private init(_ bytes: [UInt8]) throws {
    archive = try ZipArchive(bytes)
    guard archive.holds("xl/workbook.xml") else {
      throw WorkbookError(
        problem: "this is a zip archive, a Numbers or an OpenDocument file, not an .xlsx workbook")
    }
    var paths: [String: String] = [:]
    for link in try elements(["Relationship"], ["Id", "Type", "Target"], in: "xl/_rels/workbook.xml.rels") {
      guard let id = link["Id"], let type = link["Type"], let target = link["Target"] else { continue }
      let path = target.hasPrefix("/") ? String(target.dropFirst()) : "xl/\(target)"
      if type.hasSuffix("/worksheet") { paths[id] = path }
      if type.hasSuffix("/sharedStrings") { try readStrings(at: path) }
      if type.hasSuffix("/styles") { try readFormats(at: path) }
    }
    for element in try elements(
      ["sheet", "workbookPr"], ["name", "id", "state", "date1904"], in: "xl/workbook.xml")
    {
      if ["1", "true"].contains(element["date1904"]) { context.countsFrom1904 = true }
      guard let path = element["id"].flatMap({ paths[$0] }), element["state", default: "visible"] == "visible"
      else { continue }
      worksheets.append((element["name", default: ""], path))
    }
  }

  private mutating func bestSheet(file: String, columns: [Column]) throws -> Sheet {
    var best = (name: "", grid: Grid(file: file), known: -1)
    var filledSheets = 0
    for (name, path) in worksheets {
      let reader = WorksheetReader(file: file, context: context)
      try XMLStream.read(path, in: &archive, handle: reader.handle)
      guard reader.grid.rowCount > 0 else { continue }
      filledSheets += 1
      let known = HeaderMatch(in: reader.grid, columns: columns).quality.known
      if known > best.known { best = (name, reader.grid, known) }
    }
    let warning = "\(file) has \(filledSheets) worksheets; only \(best.name.quoted) was read."
    return Sheet(grid: best.grid, format: .workbook, warnings: filledSheets > 1 ? [warning] : [])
  }

  /// The wanted attributes of each element with one of `names`.
  private mutating func elements(_ names: [String], _ keys: [String], in path: String) throws -> [[String:
    String]]
  {
    var found: [[String: String]] = []
    try XMLStream.read(path, in: &archive) { event in
      guard case .start(let name, let attributes) = event, names.contains(name) else { return }
      guard found.count < 100_000 else { throw WorkbookError.damaged }
      found.append(keys.reduce(into: [:]) { $0[$1] = attributes[$1] })
    }
    return found
  }

  private mutating func readStrings(at path: String) throws {
    var strings: [String] = []
    var text = RichText()
    try XMLStream.read(path, in: &archive) { event in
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
    try XMLStream.read(path, in: &archive) { event in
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
