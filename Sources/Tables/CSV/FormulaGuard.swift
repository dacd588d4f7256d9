/// The apostrophe that keeps a spreadsheet from running a cell as a formula.
///
/// A cell that already looks guarded is guarded again, so that removing one apostrophe always restores it.
enum FormulaGuard {
  static var mark: UInt8 { UInt8(ascii: "'") }

  static func isNeeded(for cell: some Collection<UInt8>) -> Bool {
    switch cell.first(where: { $0 != mark && $0 != .space && $0 != .lineFeed }) {
    case UInt8(ascii: "="), UInt8(ascii: "@"), .tab, .carriageReturn: true
    case UInt8(ascii: "+"), UInt8(ascii: "-"): !isSignedNumber(cell)
    default: false
    }
  }

  static func isPresent(in cell: some Collection<UInt8>) -> Bool {
    cell.first == mark && isNeeded(for: cell.dropFirst())
  }

  private static func isSignedNumber(_ cell: some Collection<UInt8>) -> Bool {
    cell.allSatisfy { $0.isDigit || "+-.eE".utf8.contains($0) }
      && Double(String(decoding: cell, as: UTF8.self)) != nil
  }
}
