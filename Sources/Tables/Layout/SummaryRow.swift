/// Knows a row of totals or averages: it has such a word, and otherwise holds only figures.
enum SummaryRow {
  private static let words: Set = [
    "total", "totals", "subtotal", "subtotals", "grandtotal", "sum", "average", "averages", "avg", "mean",
    "median", "summe", "gesamt", "zwischensumme", "mittelwert", "durchschnitt", "moyenne", "promedio",
    "totale",
  ]
  /// These are also names of brands and people.
  private static let doubtfulWords: Set = ["min", "max", "minimum", "maximum", "count"]
  /// What stands beside the word in `Grand total`, `Total (March)` or `Average sale price`.
  private static let qualifiers: Set = [
    "grand", "sub", "overall", "running", "monthly", "net", "gross", "of", "all", "price", "prices", "sale",
    "sales", "sold", "item", "items", "value", "amount", "revenue", "for", "to", "date", "year", "month",
    "week", "ytd", "q", "usd", "eur", "gbp", "january", "february", "march", "april", "may", "june", "july",
    "august", "september", "october", "november", "december", "jan", "feb", "mar", "apr", "jun", "jul", "aug",
    "sep", "oct", "nov", "dec",
  ]
  /// A sum may repeat the currency of its column.
  private static let currencies: Set = ["USD", "EUR", "GBP", "CAD", "AUD"]
  private static let wordEnds = Array(" :(".utf8)
  private static let trailingMarks = Array(" :.*".utf8)
  private static let longestLabel = 60
  /// A figure may have a unit or a currency's code.
  private static let mostLettersInFigure = 3
  private static let mostRowsAdded = 5000

  /// `earlier` holds the indices of the rows of data above it.
  static func matches(_ row: Row, below earlier: [Int], followsSummary: Bool) -> Bool {
    let grid = row.sheet.grid
    func holdsLabel(_ column: Int) -> Bool { grid.withBytes(row: row.index, column: column, mayBeLabel) }
    guard row.width > 1,
      let first = (0..<row.width).first(where: { !grid.isEmpty(row: row.index, column: $0) })
    else { return false }
    // The word stands first, unless the row is mostly empty.
    let isSparse = grid.filledCount(ofRow: row.index) * 2 <= grid.filledCount(ofRow: row.index - 1)
    guard let columnIndex = (first..<(isSparse ? row.width : first + 1)).first(where: holdsLabel),
      let label = row[columnIndex]
    else { return false }
    let others = (first..<row.width).compactMap { row[$0] }.filter { $0 != label }
    guard others.allSatisfy({ isFigure($0) || isCertain($0) }) else { return false }
    if isCertain(label) { return true }
    // `Max`, `Patagonia Total` and `Total Girl` could be data, unless the row stands out and its figures bear it out.
    let standsOut =
      followsSummary || grid.filledCount(ofRow: row.index) < grid.filledCount(ofRow: row.index - 1)
    guard standsOut, others.contains(where: { $0.utf8.contains(where: \.isDigit) }), !label.contains("/")
    else {
      return false
    }
    let parts = parts(of: label)
    if parts.count == 1, doubtfulWords.contains(parts[0]) { return true }
    // A spreadsheet's own subtotals end in the word, and may cover a single row.
    let fewestRows = parts.last.map(words.contains) == true && label.last?.isLetter == true ? 1 : 2
    let above = earlier.suffix(mostRowsAdded).reversed().map { Row(sheet: row.sheet, index: $0) }
    return (first + 1..<row.width).contains { column in
      row[column].flatMap(amount).map { isSumOrMean($0, of: above, at: column, fewestRows: fewestRows) }
        == true
    }
  }

  private static func isSumOrMean(_ figure: Double, of rows: [Row], at column: Int, fewestRows: Int) -> Bool {
    var sum = 0.0
    for (count, value) in zip(1..., rows.lazy.compactMap { $0[column].flatMap(amount) }) {
      sum += value
      let isMean = figure != figure.rounded() && abs(sum / Double(count) - figure) < 0.01
      if count >= fewestRows, abs(sum - figure) < 0.01 || isMean { return true }
    }
    return false
  }

  /// The cell's figures, of which one or two after the last mark are decimals.
  private static func amount(in cell: String) -> Double? {
    let groups = cell.split { !$0.isNumber }
    guard let last = groups.last, groups.count > 1, last.count <= 2 else { return Double(groups.joined()) }
    return Double(groups.dropLast().joined() + "." + last)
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
    // `Total 2026` and `Total Q1` name a period, but `Total 90` is a shoe.
    let hasOwnNumber = label.split { !$0.isNumber }.contains { $0.count == 2 || $0.count == 3 }
    return parts.contains(where: words.contains) && !hasOwnNumber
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
