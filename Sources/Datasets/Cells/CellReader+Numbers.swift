import Basics
import Tables

extension CellReader {
  private static let largestAmount = 1e12

  /// A measurement of zero or more.
  func amount(_ column: Column, in row: Row) throws(InputError) -> Double? {
    guard statement(column, in: row) != nil else { return nil }
    guard let written = figures(column, in: row), written.currency == nil, !written.isPercent else {
      throw error(.notAMeasurement, column, in: row)
    }
    let amount = try value(of: written, column, in: row) { self.figures(column, in: $0) }
    guard (0...Self.largestAmount).contains(amount) else { throw error(.notAMeasurement, column, in: row) }
    return amount
  }

  /// An amount of money that may be a loss.
  func gain(_ column: Column, in row: Row) throws(InputError) -> Double? {
    guard let text = statement(column, in: row) else { return nil }
    guard let written = writtenNumber(text, column, in: row), !written.isPercent,
      written.currency?.canBe(wantedCurrency) != false
    else { throw error(.notAnAmount(in: wantedCurrency), column, in: row) }
    return try value(of: written, column, in: row) { self.writtenPrice(column, in: $0) }
  }

  /// A number from 0 to 1, or a percentage. Only one reading of a mark can lie in that range.
  func share(_ column: Column, in row: Row) throws(InputError) -> Double? {
    guard statement(column, in: row) != nil else { return nil }
    guard let written = figures(column, in: row), written.currency == nil,
      let share = written.values.map({ written.isPercent ? $0 / 100 : $0 }).first(where: (0...1).contains)
    else { throw error(.notAShare, column, in: row) }
    return share
  }

  /// A percent sign is allowed on a score from 0 to 100.
  func wholeNumber(_ column: Column, in row: Row, within range: ClosedRange<Int>) throws(InputError) -> Int? {
    guard let text = statement(column, in: row) else { return nil }
    if let number = Int(text), range.contains(number) { return number }
    let fault = CellFault.notAWholeNumber(within: range)
    let allowsPercent = range == 0...100
    guard let written = figures(column, in: row), written.currency == nil, allowsPercent || !written.isPercent
    else {
      throw error(fault, column, in: row)
    }
    let fitting = written.values.compactMap { Int(exactly: $0) }.filter(range.contains)
    guard let number = fitting.first else { throw error(fault, column, in: row) }
    if fitting.allSatisfy({ $0 == number }) { return number }
    return Int(try value(of: written, column, in: row) { self.figures(column, in: $0) })
  }

  /// A workbook's number has a decimal point, whatever a flag or the column's text cells say.
  func writtenNumber(_ text: String, _ column: Column, in row: Row) -> WrittenNumber? {
    let written = WrittenNumber(text)
    return row.kind(at: table[column]) == .text ? written : written?.settled(by: .point)
  }

  /// `others` gives the column's cells, in case they have to tell which mark is meant.
  func value(
    of written: WrittenNumber, _ column: Column, in row: Row, others: @escaping (Row) -> WrittenNumber?
  ) throws(InputError) -> Double {
    if case .plain(let value) = written.readings { return value }
    let evidence = Evidence(
      flag: options.decimalMark, likely: written.likelyMark, isLikelyEnough: written.isGroupedDollars)
    return try settle(written.readings, column, in: row, evidence: evidence) {
      if let known = decimalMarks[column] { return known }
      var readings = repeated(column, and: .currency) { _, row in others(row)?.readings }
      let survey = ColumnSurvey(table) { try? readings.value(in: $0) }
      decimalMarks[column] = survey
      return survey
    }
  }

  /// The cell as a number, without any unit that a workbook's format shows beside it, as in `3 pcs`.
  private func figures(_ column: Column, in row: Row) -> WrittenNumber? {
    guard var text = text(column, in: row) else { return nil }
    if row.kind(at: table[column]) == .number {
      text = String(text.drop { !$0.isNumber && $0 != "-" })
      while let last = text.last, !last.isNumber, last != "%" { text.removeLast() }
    }
    return writtenNumber(text, column, in: row)
  }
}
