import Tables

/// One of two ways to write a value, which a flag can name: the order of a date, or the decimal mark.
protocol Convention: Hashable, CaseIterable, RawRepresentable<String> {
  static var flag: String { get }
  /// What an ambiguous cell leaves open, as a clause.
  static var doubt: String { get }
  /// Completes "the cell has".
  var wording: String { get }
  /// Whether programs write so in every country, tagbench among them.
  var isWrittenByPrograms: Bool { get }
}

extension TableOptions.DateOrder: Convention {
  static let flag = "--date-order"
  static let doubt = "the month or the day could come first"

  var wording: String { self == .monthFirst ? "the month first" : "the day first" }
  var isWrittenByPrograms: Bool { false }
}

extension TableOptions.DecimalMark: Convention {
  static let flag = "--decimal-mark"
  static let doubt = "its mark could set off thousands or decimals"

  var wording: String { "a decimal \(rawValue)" }
  var isWrittenByPrograms: Bool { self == .point }
}

/// What the cells of a column show of how it is written.
struct ColumnSurvey<Way: Convention> {
  /// The cells that fit only one convention.
  struct Witnesses {
    let convention: Way
    let firstRow: Row
    var count = 1

    var witness: CellFault.Witness { CellFault.Witness(row: firstRow, convention: convention) }
  }

  /// Fewer cells than this could all be slips.
  private static var fewestConvincing: Int { 3 }
  /// Cells are outvoted, or too few to speak for others, at this many to one.
  private static var majority: Int { 4 }

  /// The commoner convention; of equals, the earlier.
  private(set) var leading: Witnesses?
  private(set) var trailing: Witnesses?
  private(set) var ambiguousCount = 0

  init<Value>(_ rows: some Sequence<Row>, readings: (Row) -> CellMeanings<Way, Value>?) {
    for row in rows {
      switch readings(row) {
      case .ambiguous: ambiguousCount += 1
      case .telling(_, let convention): count(convention, in: row)
      case .plain, nil: break
      }
    }
    if let trailing, let leading, trailing.count > leading.count { swap(&self.leading, &self.trailing) }
  }

  /// Whether the leading convention rests on so few cells that the user should hear of it.
  var isDoubtful: Bool {
    let count = leading?.count ?? 0
    return trailing != nil || count < Self.fewestConvincing || count * Self.majority < ambiguousCount
  }

  /// The other convention's cells, if they are too many to be slips.
  var rivals: Witnesses? {
    guard let leading, let trailing, trailing.count * Self.majority > leading.count else { return nil }
    return trailing
  }

  private mutating func count(_ convention: Way, in row: Row) {
    if leading == nil {
      leading = Witnesses(convention: convention, firstRow: row)
    } else if leading?.convention == convention {
      leading?.count += 1
    } else if trailing == nil {
      trailing = Witnesses(convention: convention, firstRow: row)
    } else {
      trailing?.count += 1
    }
  }
}
