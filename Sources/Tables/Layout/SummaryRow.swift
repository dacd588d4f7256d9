/// Knows a row of totals or averages: it opens with such a word, and otherwise holds only figures.
enum SummaryRow {
  private static let words: Set = [
    "total", "totals", "subtotal", "subtotals", "grandtotal", "sum", "average", "averages", "avg", "mean",
    "median", "summe", "gesamt", "zwischensumme", "mittelwert", "durchschnitt", "moyenne", "promedio",
    "totale",
  ]
  /// These are also names of brands and people.
  private static let doubtfulWords: Set = ["min", "max", "minimum", "maximum", "count"]
  /// What stands beside the word in `Grand total` or `Average sale price`.
  private static let qualifiers: Set = [
    "grand", "sub", "overall", "running", "monthly", "net", "gross", "of", "all", "price", "prices", "sale",
    "sales", "sold", "item", "items", "value", "amount", "revenue",
  ]
  /// A sum may repeat the currency of its column.
  private static let currencies: Set = ["USD", "EUR", "GBP", "CAD", "AUD"]
  private static let wordEnds = Array(" :(".utf8)
  private static let trailingMarks = Array(" :.*".utf8)
  private static let longestLabel = 60
  /// A figure may have a unit or a currency's code.
  private static let mostLettersInFigure = 3

  static func matches(_ row: Row, followsSummary: Bool) -> Bool {
    let grid = row.sheet.grid
    guard row.width > 1,
      let first = (0..<row.width).first(where: { !grid.isEmpty(row: row.index, column: $0) }),
      grid.withBytes(row: row.index, column: first, mayBeLabel), let label = row[first]
    else { return false }
    let others = (first + 1..<row.width).compactMap { row[$0] }.filter { $0 != label }
    guard others.allSatisfy({ isFigure($0) || isCertain($0) }) else { return false }
    if isCertain(label) { return true }
    // `Patagonia Total` and `Max` could be data, unless the row stands out as well.
    guard others.contains(where: { $0.utf8.contains(where: \.isDigit) }), !label.contains("/") else {
      return false
    }
    return followsSummary || grid.filledCount(ofRow: row.index) < grid.filledCount(ofRow: row.index - 1)
  }

  /// Every row is asked this, so it looks only at the first and the last word.
  private static func mayBeLabel(_ cell: UnsafeBufferPointer<UInt8>) -> Bool {
    guard cell.count <= longestLabel, let start = cell.firstIndex(where: { $0.isLetter || $0.isDigit }),
      let last = cell.lastIndex(where: \.isLetter)
    else { return false }
    let firstWord = cell[start...].prefix(while: \.isLetter)
    let lastStart = cell[...last].lastIndex { !$0.isLetter }.map { $0 + 1 } ?? 0
    // The point of an abbreviation ends a word, and that of a file's name does not.
    let afterWord = cell[firstWord.endIndex...].drop { $0 == UInt8(ascii: ".") }
    let isWholeWord = afterWord.first.map { wordEnds.contains($0) } ?? true
    let endsCell = cell[(last + 1)...].allSatisfy { trailingMarks.contains($0) }
    if isWholeWord, words.contains(lowercased(firstWord)) { return true }
    guard endsCell else { return false }
    let lastWord = lowercased(cell[lastStart...last])
    return words.contains(lastWord) || (lastStart == start && doubtfulWords.contains(lastWord))
  }

  private static func lowercased(_ word: Slice<UnsafeBufferPointer<UInt8>>) -> String {
    String(unsafeUninitializedCapacity: word.count) {
      $0.initialize(fromContentsOf: word.lazy.map { $0.lowercased })
    }
  }

  private static func isCertain(_ label: String) -> Bool {
    let parts = Self.parts(of: label)
    return parts.contains(where: words.contains)
      && parts.allSatisfy { words.contains($0) || qualifiers.contains($0) }
  }

  /// Also `12 items`, a dash, and the error of a formula.
  private static func isFigure(_ cell: String) -> Bool {
    let letters = cell.utf8.count(where: \.isLetter)
    guard cell.utf8.contains(where: \.isDigit) else {
      return cell.hasPrefix("#") || currencies.contains(cell) || !cell.contains(where: \.isLetter)
    }
    return letters <= mostLettersInFigure || parts(of: cell).allSatisfy(qualifiers.contains)
  }

  private static func parts(of text: String) -> [String] {
    text.lowercased().split { !$0.isLetter }.map(String.init)
  }
}
