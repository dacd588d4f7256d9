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
      throw error(.contradictsFlag(shown: shown, flag: flag), column, in: row)
    }
    guard let leading = survey.leading, leading.convention != shown else { return }
    throw error(.contradictsColumn(shown: shown, leading.witness), column, in: row)
  }

  /// The convention by which an ambiguous cell is read.
  private func convention<Way>(
    of column: Column, in row: Row, evidence: Evidence<Way>, survey: () -> ColumnSurvey<Way>
  ) throws(InputError) -> Way {
    if let flag = evidence.flag { return flag }
    let survey = survey()
    guard let leading = survey.leading else {
      if let likely = evidence.likely, evidence.isLikelyEnough { return likely }
      throw error(.ambiguous(Way.self), column, in: row)
    }
    if let rivals = survey.rivals {
      throw error(.ambiguousColumn(leading.witness, rivals.witness), column, in: row)
    }
    if let likely = evidence.likely, likely != leading.convention {
      throw error(.thousandsAgainstColumn(leading.witness), column, in: row)
    }
    if survey.isDoubtful, evidence.likely == nil {
      note(
        "an ambiguous \(column.name) was read with \(leading.convention.wording), "
          + "because \(testimony(of: leading.witness, column)); \(Way.flag) says so for certain",
        in: row, example: text(column, in: row))
    }
    return leading.convention
  }
}
