import Tables
import TagPipeline

/// Labels that a spreadsheet has made of something else, and that no answer can match.
enum SpreadsheetDamage {
  private static let months: Set = [
    "jan", "feb", "mar", "apr", "may", "jun", "jul", "aug", "sep", "sept", "oct", "nov", "dec",
  ]
  /// The serial numbers of the days from 2009 to 2064.
  private static let serialDays = 40_000..<60_000
  /// The bytes of `1-Dec` or of a serial number.
  private static let shortestDate = 5

  static func of(_ label: String, for field: TagField, kind: CellKind) -> CellFault? {
    if field == .size { return kind == .date || looksLikeDate(label) ? .takenForDate : nil }
    return label == "0" ? .zeroForEmpty : nil
  }

  /// `10-Dec`, `Oct-12`, `10/12/2026` or `46307`, but not `8/10/12`, which is a range of sizes.
  private static func looksLikeDate(_ size: String) -> Bool {
    guard size.utf8.count >= shortestDate else { return false }
    if let number = Int(size) { return serialDays.contains(number) }
    let figures = size.utf8.split { !$0.isDigit }
    if figures.count == 1, figures[0].count <= 2 {
      return months.contains(size.filter(\.isLetter).lowercased())
    }
    return figures.contains { $0.count == 4 } && WrittenDate.readings(of: size) != nil
  }
}
