import Basics
import Foundation

/// What a workbook says that a cell is. In a text file, every cell is text.
package enum CellKind: Sendable {
  case text
  /// Its text has a decimal point and no grouping, however the workbook shows it.
  case number
  case date
  /// A formula whose saved result is 0, as programs that cannot calculate leave it.
  case zeroFormula
}

/// Rows of cells in one buffer, so that a large file costs little more than its bytes.
struct Grid: Sendable {
  let file: String
  private var bytes: [UInt8] = []
  private var cellStarts: [UInt32] = [0]
  private var rowStarts: [UInt32] = [0]
  private var rowNumbers: [UInt32] = []
  /// Reaches only as far as the last cell that is not text.
  private var kinds: [CellKind] = []
  private(set) var cellsInOpenRow = 0
  /// Where the row being built starts in `bytes`.
  private var openRowStart = 0
  /// The number that a spreadsheet shows for the row being built.
  var nextRowNumber = 1

  init(file: String, capacity: Int = 0) {
    self.file = file
    bytes.reserveCapacity(capacity)
  }

  var rowCount: Int { rowNumbers.count }

  func number(ofRow row: Int) -> Int { Int(rowNumbers[row]) }
  func width(ofRow row: Int) -> Int { Int(rowStarts[row + 1] - rowStarts[row]) }
  func cells(ofRow row: Int) -> [String] { (0..<width(ofRow: row)).map { self[row, $0] } }

  subscript(row: Int, column: Int) -> String {
    withBytes(row: row, column: column) { String(decoding: $0, as: UTF8.self) }
  }

  /// A cell past the end of its row is empty.
  func withBytes<Result>(row: Int, column: Int, _ body: (UnsafeBufferPointer<UInt8>) -> Result) -> Result {
    let cell = Int(rowStarts[row]) + column
    let range = column < width(ofRow: row) ? Int(cellStarts[cell])..<Int(cellStarts[cell + 1]) : 0..<0
    return bytes.withUnsafeBufferPointer { body(UnsafeBufferPointer(rebasing: $0[range])) }
  }

  /// The cells of a row, one after the other.
  func withBytes<Result>(ofRow row: Int, _ body: (UnsafeBufferPointer<UInt8>) -> Result) -> Result {
    let range = Int(cellStarts[Int(rowStarts[row])])..<Int(cellStarts[Int(rowStarts[row + 1])])
    return bytes.withUnsafeBufferPointer { body(UnsafeBufferPointer(rebasing: $0[range])) }
  }

  func kind(row: Int, column: Int) -> CellKind {
    let cell = Int(rowStarts[row]) + column
    return cell < kinds.count && column < width(ofRow: row) ? kinds[cell] : .text
  }

  func isEmpty(row: Int, column: Int) -> Bool { withBytes(row: row, column: column, \.isEmpty) }

  func hasSameCell(inRows first: Int, _ second: Int, column: Int) -> Bool {
    guard kind(row: first, column: column) == kind(row: second, column: column) else { return false }
    return withBytes(row: first, column: column) { bytes in
      withBytes(row: second, column: column) { others in
        guard bytes.count == others.count else { return false }
        guard let start = bytes.baseAddress, let otherStart = others.baseAddress else { return true }
        return memcmp(start, otherStart, bytes.count) == 0
      }
    }
  }

  func filledCount(ofRow row: Int) -> Int { (0..<width(ofRow: row)).count { !isEmpty(row: row, column: $0) } }

  mutating func append(cell: some Collection<UInt8>, kind: CellKind = .text) throws(InputError) {
    guard cell.count <= InputLimits.cellBytes else {
      throw pastLimit(.cellLength)
    }
    guard cellsInOpenRow < InputLimits.columns else {
      throw pastLimit(.rowWidth)
    }
    if kind != .text {
      kinds += repeatElement(.text, count: cellStarts.count - 1 - kinds.count)
      kinds.append(kind)
    }
    bytes.append(contentsOf: cell)
    cellStarts.append(UInt32(bytes.count))
    cellsInOpenRow += 1
    guard bytes.count - openRowStart <= InputLimits.rowBytes else {
      throw pastLimit(.rowLength)
    }
  }

  /// Adds a cell, after as many empty ones as put it in `column`.
  mutating func append(cell: some Collection<UInt8>, kind: CellKind, at column: Int) throws(InputError) {
    while cellsInOpenRow < column { try append(cell: EmptyCollection()) }
    try append(cell: cell, kind: kind)
  }

  /// Closes the row, and forgets it if it is blank.
  mutating func endRow() throws(InputError) {
    if bytes[openRowStart...].allSatisfy({ $0 <= .space }) {
      bytes.removeLast(bytes.count - openRowStart)
      cellStarts.removeLast(cellsInOpenRow)
    } else {
      guard rowCount <= InputLimits.rows, cellStarts.count <= InputLimits.cells,
        bytes.count <= InputLimits.tableBytes
      else {
        throw pastLimit(.tableSize)
      }
      rowStarts.append(UInt32(cellStarts.count - 1))
      rowNumbers.append(UInt32(clamping: nextRowNumber))
    }
    nextRowNumber += 1
    cellsInOpenRow = 0
    openRowStart = bytes.count
  }

  private func pastLimit(_ limit: TableFault.Limit) -> InputError {
    InputError(TableFault.pastLimit(limit), file: file, row: nextRowNumber)
  }
}
