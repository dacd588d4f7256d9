import Basics
import Tables

/// The one place that words a cell's fault, and so the one that decides whether a message shows the cell.
extension CellReader {
  func error(_ fault: CellFault, _ column: Column, in row: Row) -> InputError {
    let cell = quotation(of: column, in: row).map { " \($0)" } ?? ""
    let wording = Wording("the \(column.name)\(cell) \(problem(fault, column))", remedy: fault.remedy)
    return row.error(WordedFault(wording: wording))
  }

  /// As in `row 4 ("12,50") has a decimal comma`.
  func testimony(of witness: CellFault.Witness, _ column: Column) -> String {
    let cell = quotation(of: column, in: witness.row).map { " (\($0))" } ?? ""
    return "row \(witness.row.number)\(cell) has \(witness.convention.wording)"
  }

  /// The cell in quotation marks, if messages may show it.
  private func quotation(of column: Column, in row: Row) -> String? {
    quotesCells ? (text(column, in: row) ?? "").quoted : nil
  }

  /// Continues `the price "abc"`.
  private func problem(_ fault: CellFault, _ column: Column) -> String {
    switch fault {
    case .notANumber: "is not a number"
    case .priceOutOfRange: "is not between 0 and 10,000,000"
    case .notASalePrice: "is not a sale price"
    case .unknownCurrency, .unknownChoice: "is not known"
    case .foreignCurrency(let found, let wanted): "is in \(found), not \(wanted)"
    case .notAnAmount(let currency): "is not an amount in \(currency)"
    case .notAMeasurement: "is not a number from 0 to 10¹²"
    case .notAShare: "is not a number from 0 to 1"
    case .notAWholeNumber(let range): "is not a whole number from \(range.lowerBound) to \(range.upperBound)"
    case .notADate: "is not a date"
    case .notTrueOrFalse: "is neither true nor false"
    case .tooManyPhotos(let limit): "names more than the limit of \(limit) photos a sample"
    case .roundedNumber: "is a long number that a spreadsheet has rounded"
    case .takenForDate: "is one that a spreadsheet took for a date"
    case .zeroForEmpty: "is what a formula gives for an empty cell"
    case .contradictsFlag(let shown, let flag): "has \(shown.wording), which contradicts \(flag.argument)"
    case .contradictsColumn(let shown, let other): "has \(shown.wording), but \(testimony(of: other, column))"
    case .ambiguous(let way): "is ambiguous: \(way.doubt), and no other cell tells"
    case .ambiguousColumn(let first, let second):
      "is ambiguous: \(testimony(of: first, column)), but \(testimony(of: second, column))"
    case .thousandsAgainstColumn(let other): "reads as thousands, but \(testimony(of: other, column))"
    case .changedByEdit: "would be read differently after these changes, so none was made"
    }
  }
}

/// A cell's fault is worded at once, so that no error holds on to a table.
private struct WordedFault: InputFault {
  let wording: Wording
}

extension CellFault {
  fileprivate var remedy: String {
    switch self {
    case .notANumber: "Write one amount, such as 24 or 24.50, or leave the cell empty."
    case .priceOutOfRange: "Correct it, or remove the row."
    case .notASalePrice: "Leave the cell empty for an item that has not sold."
    case .unknownCurrency: "Write a code such as USD or EUR."
    case .foreignCurrency:
      "Convert it, or choose one currency with --currency CODE, which leaves out prices in any other."
    case .notAnAmount, .notAMeasurement, .notAShare, .notAWholeNumber: "Correct it, or leave the cell empty."
    case .notADate: "Write it as 2026-03-31, or leave the cell empty."
    case .notTrueOrFalse: "Write true or false, or 1 or 0."
    case .unknownChoice(let names): "Write one of: \(names.joined(separator: ", "))."
    case .tooManyPhotos: "Name only the photos of one garment, and give each other garment a row of its own."
    case .roundedNumber: "Export the file again with that column formatted as text."
    case .takenForDate: "Format the column as text, and type it again."
    case .zeroForEmpty: "Empty the cell, or write none."
    case .contradictsFlag: "Correct the cell, or the flag."
    case .contradictsColumn, .ambiguousColumn:
      "Correct the one that is wrong, so that the whole column is written in one way."
    case .ambiguous(let way): "Pass \(way.arguments)."
    case .thousandsAgainstColumn(let other):
      "Correct the one that is wrong, or pass \(type(of: other.convention).arguments)."
    case .changedByEdit: "Write it without a mark between its thousands, and try again."
    }
  }
}

extension Convention {
  /// As in `--decimal-mark comma`.
  fileprivate var argument: String { "\(Self.flag) \(rawValue)" }

  fileprivate static var arguments: String { allCases.map(\.argument).listed(with: "or") }
}
