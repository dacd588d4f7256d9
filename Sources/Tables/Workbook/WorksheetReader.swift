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
    var type: String?
    var style = 0
    var value = ""
    var isFormula = false
  }

  private(set) var grid: Grid
  private(set) var merged = MergedCells()
  /// Matters only if this worksheet turns out to be the table.
  private(set) var problem: InputError?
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
      cell = Cell(type: attributes["t"], style: attributes["s"].flatMap { Int($0) } ?? 0)
      column = attributes["r"].flatMap { CellReference($0) }?.column ?? column + 1
    case .end("v", let text): cell.value = String(decoding: text, as: UTF8.self)
    case .end("c", _): try appendCell()
    case .start("f", _): cell.isFormula = true
    case .start("row", let attributes):
      grid.nextRowNumber = attributes["r"].flatMap { UInt32($0) }.map(Int.init) ?? grid.nextRowNumber
      column = -1
    case .end("row", _): try grid.endRow()
    case .start("mergeCell", let attributes): try merged.add(attributes["ref"] ?? "")
    default: inlineText.handle(event)
    }
  }

  private func appendCell() throws {
    let (text, kind) = try content()
    guard text.utf8.contains(where: { $0 > .space }) else { return }
    guard column >= grid.cellsInOpenRow else { throw WorkbookError.damaged }
    let shown = text.utf8.dropFirst(FormulaGuard.isPresent(in: text.utf8) ? 1 : 0)
    try grid.append(cell: shown, kind: kind, at: column)
  }

  /// The cell's text, by its type: a formula's text, an error, a date, a truth value, a shared string or a number.
  private func content() throws -> (text: String, kind: CellKind) {
    switch cell.type {
    case "inlineStr": return (inlineText.take(), .text)
    case "str", "e": return (cell.value, .text)
    case "d": return (cell.value, .date)
    case _ where cell.value.isEmpty:
      if cell.isFormula, problem == nil {
        problem = InputError(TableFault.formulaWithoutResult, file: grid.file, row: grid.nextRowNumber)
      }
      return ("", .text)
    case "b": return (cell.value == "0" ? "FALSE" : "TRUE", .text)
    case "s":
      guard let index = Int(cell.value), context.strings.indices.contains(index) else {
        throw WorkbookError.damaged
      }
      return (context.strings[index], .text)
    default:
      guard let number = Double(cell.value) else { return (cell.value, .text) }
      let format = context.formats.indices.contains(cell.style) ? context.formats[cell.style] : .plain
      let text = format.text(of: number, countsFrom1904: context.countsFrom1904)
      if cell.isFormula, number == 0 { return (text, .zeroFormula) }
      return (text, format == .date ? .date : .number)
    }
  }
}
