import Basics
import Foundation

/// Changes cells of a user's CSV file. Every other byte stays, and new text is written as the file's own is.
package struct TableEditor: Sendable {
  /// The table as it was read.
  package let table: Table
  /// Where the save that made this editor kept the file as it was.
  package private(set) var backup: URL?
  private let url: URL
  private let original: [UInt8]
  private let columns: [Column]
  private let separator: UInt8
  private let charset: Charset
  private var header: [String]
  /// The new cells, by the row's index in the grid and then by column.
  private var changes: [Int: [Int: String]] = [:]
  private var addedRows: [[Int: String]] = []

  package init(at url: URL, columns: [Column], encoding: Charset? = nil) throws {
    try self.init(bytes: InputFile.bytes(at: url), at: url, columns: columns, encoding: encoding)
  }

  private init(bytes: [UInt8], at url: URL, columns: [Column], encoding: Charset?) throws {
    table = try Table(bytes: bytes, file: url.relativePath, columns: columns, encoding: encoding)
    guard case .text(let separator, let charset) = table.sheet.format else {
      throw InputError(TableFault.uneditableWorkbook, file: url.relativePath)
    }
    self.url = url
    self.columns = columns
    self.separator = separator
    self.charset = charset
    original = bytes
    header = table.header
  }

  /// Whether the file no longer holds what was read from it.
  package var isOutdated: Bool { (try? InputFile.bytes(at: url)) != original }

  /// Sets a cell, adding the column at the right if the file lacks it.
  package mutating func set(_ column: Column, to value: String, in row: Row) {
    let columnIndex = columnIndex(of: column)
    let isUnchanged = table.sheet.grid[row.index, columnIndex].utf8.elementsEqual(value.utf8)
    changes[row.index, default: [:]][columnIndex] = isUnchanged ? nil : value
  }

  /// Adds a row at the end, and any column that the file lacks.
  package mutating func append(row cells: [(column: Column, value: String)]) {
    var row: [Int: String] = [:]
    for (column, value) in cells { row[columnIndex(of: column)] = value }
    addedRows.append(row)
  }

  /// The file with the changes, once it is known to read back as intended. Nothing is written.
  package func edited() throws -> TableEditor {
    let cells = newCells
    guard !cells.isEmpty || !addedRows.isEmpty else { return self }
    let rowNumber = table.sheet.grid.number(ofRow:)
    let oldText = try charset.decode(original, file: table.file)
    var splice = CSVSplice(oldText, separator: separator, file: table.file)
    let text = try splice.bytes(
      changing: Dictionary(uniqueKeysWithValues: cells.map { (rowNumber($0.key), $0.value) }),
      adding: addedRows.map { row in header.indices.map { row[$0] ?? "" } },
      headerNumber: rowNumber(table.headerRow))
    // Some encodings can write one letter in two ways, and only the new cells may change.
    guard let bytes = charset.encode(text), charset.encode(oldText) == original else {
      throw InputError(TableFault.unencodableEdit(charset), file: table.file)
    }
    guard let result = try? TableEditor(bytes: bytes, at: url, columns: columns, encoding: charset),
      holds(cells, in: result.table)
    else {
      throw InputError(TableFault.unsafeEdit, file: table.file)
    }
    return result
  }

  /// Replaces the file in one step, if `check` accepts the new table. Further changes go to the editor returned.
  ///
  /// With `keepsBackup`, the file as it was is kept beside it. Throws `ChangedMeanwhile` if another writer was first.
  @discardableResult
  package func save(keepsBackup: Bool = true, if check: (Table) throws -> Void = { _ in }) throws
    -> TableEditor
  {
    var result = try edited()
    guard result.original != original else { return result }
    try check(result.table)
    guard !isOutdated else { throw ChangedMeanwhile(file: table.file) }
    let file = try AtomicFile(url)
    try file.append(result.original)
    try file.commitEdit {
      guard !isOutdated else { throw ChangedMeanwhile(file: table.file) }
      if keepsBackup { result.backup = try Backup.keep(url) }
    }
    return result
  }

  /// Repeats `edit`, which reads a file and saves it, until no other writer has come in between.
  package static func retrying<Output>(_ edit: () throws -> Output) throws -> Output {
    while true {
      do { return try edit() } catch is ChangedMeanwhile { continue }
    }
  }

  private mutating func columnIndex(of column: Column) -> Int {
    if let columnIndex = table[column]
      ?? header.firstIndex(where: { $0 == column.name || column.isNamed($0) })
    {
      return columnIndex
    }
    header.append(column.name)
    return header.count - 1
  }

  /// The changes, with the names of new columns in each header and their empty cells in each row of data.
  private var newCells: [Int: [Int: String]] {
    var cells = changes.filter { !$0.value.isEmpty }
    let added = table.header.count..<header.count
    guard let last = added.last else { return cells }
    let names = Dictionary(uniqueKeysWithValues: added.map { ($0, header[$0]) })
    let rowsFromHeader = table.headerRow..<table.sheet.grid.rowCount
    for index in rowsFromHeader where table.row(at: index).repeats(table.header) { cells[index] = names }
    cells[table.headerRow] = names
    for row in table where row.width <= last && cells[row.index]?[last] == nil {
      cells[row.index, default: [:]][last] = ""
    }
    return cells
  }

  /// Whether `result` has the new cells and rows, and otherwise the old ones.
  private func holds(_ cells: [Int: [Int: String]], in result: Table) -> Bool {
    let old = table.sheet.grid
    let new = result.sheet.grid
    guard new.rowCount == old.rowCount + addedRows.count, result.header == header,
      result.dataRows == table.dataRows + Array(old.rowCount..<new.rowCount)
    else { return false }

    for row in 0..<old.rowCount {
      let changed = cells[row] ?? [:]
      for column in 0..<max(new.width(ofRow: row), old.width(ofRow: row), header.count) {
        let isAsIntended = new.withBytes(row: row, column: column) { found in
          if let text = changed[column] { return found.elementsEqual(text.utf8) }
          return old.withBytes(row: row, column: column) { found.elementsEqual($0) }
        }
        guard isAsIntended else { return false }
      }
    }
    for (row, added) in zip(old.rowCount..., addedRows) {
      for column in 0..<max(new.width(ofRow: row), header.count) {
        guard new[row, column].utf8.elementsEqual(added[column, default: ""].utf8) else { return false }
      }
    }
    return true
  }
}
