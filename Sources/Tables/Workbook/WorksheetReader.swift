import Basics

/// Turns the XML of one worksheet into a grid.
final class WorksheetReader {
  /// What the worksheets of a workbook share.
  struct Context {
    var strings: [String] = []
    var formats: [CellFormat] = []
    var countsFrom1904 = false
  }

  private struct Cell {
    var reference: String?
    var type: String?
    var style = 0
    var value = ""
    var isFormula = false
  }

  private(set) var grid: Grid
  private let context: Context
  private var cell = Cell()
  private var column = -1
  private var inlineText = RichText()

  init(file: String, context: Context) {
    grid = Grid(file: file)
    self.context = context
  }

  func handle(_ event: XMLStream.Event) throws {
    switch event {
    case .start("c", let attributes):
      cell = Cell(
        reference: attributes["r"], type: attributes["t"], style: attributes["s"].flatMap { Int($0) } ?? 0)
      column = cell.reference.flatMap(Self.column) ?? column + 1
    case .end("v", let text): cell.value = String(decoding: text, as: UTF8.self)
    case .end("c", _): try append(text(of: cell))
    case .start("f", _): cell.isFormula = true
    case .start("row", let attributes):
      grid.nextRowNumber = attributes["r"].flatMap { UInt32($0) }.map(Int.init) ?? grid.nextRowNumber
      column = -1
    case .end("row", _): try grid.endRow()
    default: inlineText.handle(event)
    }
  }

  private func append(_ text: String) throws {
    guard text.utf8.contains(where: { $0 > .space }) else { return }
    while grid.cellsInOpenRow < column { try grid.append(cell: EmptyCollection()) }
    try grid.append(cell: text.utf8.dropFirst(FormulaGuard.isPresent(in: text.utf8) ? 1 : 0))
  }

  private func text(of cell: Cell) throws -> String {
    switch cell.type {
    case "inlineStr": return inlineText.take()
    case "str", "e", "d": return cell.value
    case _ where cell.value.isEmpty:
      guard cell.isFormula else { return "" }
      throw InputError(
        "a formula was saved without its result", file: grid.file, row: grid.nextRowNumber,
        remedy: "Open the workbook in a spreadsheet program and save it again.")
    case "b": return cell.value == "0" ? "FALSE" : "TRUE"
    case "s":
      guard let index = Int(cell.value), context.strings.indices.contains(index) else {
        throw WorkbookError.damaged
      }
      return context.strings[index]
    default:
      let format = context.formats.indices.contains(cell.style) ? context.formats[cell.style] : .plain
      return Double(cell.value).map { format.text(of: $0, countsFrom1904: context.countsFrom1904) }
        ?? cell.value
    }
  }

  /// The column of a reference such as `AB12`, from 0.
  private static func column(of reference: String) -> Int? {
    let letters = reference.utf8.prefix(3).prefix(while: \.isLetter)
    return letters.isEmpty ? nil : letters.reduce(0) { $0 * 26 + Int($1 & 31) } - 1
  }
}
