import Basics
import Tables

/// All that is known of how one cell is written.
struct Evidence<Way: Convention> {
  /// What the command line says.
  var flag: Way?
  /// What the cell makes likely: no one writes $1,250 for a dollar and a quarter.
  var likely: Way?
  /// Whether `likely` is enough when nothing else tells.
  var isLikelyEnough = false
}

/// The one rule for cells that can be written in two ways: a flag wins, then the cell's own type, then the column.
extension CellReader {
  func settle<Way, Value>(
    _ readings: CellMeanings<Way, Value>, _ column: Column, in row: Row, evidence: Evidence<Way>,
    survey: () -> ColumnSurvey<Way>
  ) throws(InputError) -> Value {
    do throws(InputError) {
      switch readings {
      case .plain(let value):
        return value
      case .telling(let value, let shown):
        if shown != evidence.flag { try check(shown, column, in: row, flag: evidence.flag, survey: survey()) }
        return value
      case .ambiguous(let values):
        let way = try convention(of: column, in: row, evidence: evidence, survey: survey)
        guard let value = values[way] else { preconditionFailure("An ambiguous cell has both readings.") }
        return value
      }
    } catch {
      if firstUnsettled == nil { firstUnsettled = error }
      throw error
    }
  }

  /// Refuses a cell that contradicts the flag or its column.
  private func check<Way>(
    _ shown: Way, _ column: Column, in row: Row, flag: Way?, survey: ColumnSurvey<Way>
  ) throws(InputError) {
    if let flag {
      // One flag serves all the files of a run, and has nothing to decide in one that a program wrote.
      if shown.isWrittenByPrograms, survey.trailing == nil, survey.ambiguousCount == 0 {
        note(
          "the \(column.name) column has \(shown.wording) throughout, and was read so despite \(Way.flag)",
          in: row)
        return
      }
      throw error(
        column, in: row, "has \(shown.wording), which contradicts \(Way.flag) \(flag.rawValue)",
        remedy: "Correct the cell, or the flag.")
    }
    guard let leading = survey.leading, leading.convention != shown else { return }
    throw error(
      column, in: row, "has \(shown.wording), but \(testimony(of: leading, column))",
      remedy: "Correct the one that is wrong, so that the whole column is written in one way.")
  }

  /// The convention by which an ambiguous cell is read.
  private func convention<Way>(
    of column: Column, in row: Row, evidence: Evidence<Way>, survey: () -> ColumnSurvey<Way>
  ) throws(InputError) -> Way {
    if let flag = evidence.flag { return flag }
    let survey = survey()
    let flags = Way.allCases.map { "\(Way.flag) \($0.rawValue)" }.listed(with: "or")
    guard let leading = survey.leading else {
      if let likely = evidence.likely, evidence.isLikelyEnough { return likely }
      throw error(
        column, in: row, "is ambiguous: \(Way.doubt), and no other cell tells", remedy: "Pass \(flags).")
    }
    if let rivals = survey.rivals {
      throw error(
        column, in: row,
        "is ambiguous: \(testimony(of: leading, column)), but \(testimony(of: rivals, column))",
        remedy: "Correct the one that is wrong, so that the whole column is written in one way.")
    }
    if let likely = evidence.likely, likely != leading.convention {
      throw error(
        column, in: row, "reads as thousands, but \(testimony(of: leading, column))",
        remedy: "Correct the one that is wrong, or pass \(flags).")
    }
    if survey.isDoubtful, evidence.likely == nil {
      note(
        "an ambiguous \(column.name) was read with \(leading.convention.wording), "
          + "because \(testimony(of: leading, column)); \(Way.flag) says so for certain",
        in: row, example: text(column, in: row))
    }
    return leading.convention
  }

  /// As in `row 4 ("12,50") has a decimal comma`.
  private func testimony<Way>(of witnesses: ColumnSurvey<Way>.Witnesses, _ column: Column) -> String {
    let cell = quotation(of: column, in: witnesses.firstRow).map { " (\($0))" } ?? ""
    return "row \(witnesses.firstRow.number)\(cell) has \(witnesses.convention.wording)"
  }
}
