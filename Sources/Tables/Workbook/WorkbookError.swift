/// Why a workbook cannot be read, as a clause.
struct WorkbookError: Error {
  static let damaged = WorkbookError(problem: "the workbook is damaged or incomplete")
  static let tooLarge = WorkbookError(
    problem: "the workbook unpacks to more than the limit of \(InputLimits.megabytes(InputLimits.tableBytes))"
  )

  let problem: String
}
