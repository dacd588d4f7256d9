/// A cell's place, written as `AB12`.
struct CellReference {
  private static let mostLetters = 3
  private static let mostDigits = 9
  private static let lettersInAlphabet = 26

  /// From 0.
  let column: Int
  /// From 1; it may be left out.
  let rowNumber: Int?

  init?(_ text: some StringProtocol) {
    let letters = text.utf8.prefix(Self.mostLetters).prefix(while: \.isLetter)
    guard !letters.isEmpty else { return nil }
    var columnNumber = 0
    for letter in letters {
      columnNumber = columnNumber * Self.lettersInAlphabet + Int(letter.lowercased - UInt8(ascii: "a")) + 1
    }
    column = columnNumber - 1

    let digits = text.utf8.dropFirst(letters.count)
    let isNumber = (1...Self.mostDigits).contains(digits.count) && digits.allSatisfy(\.isDigit)
    rowNumber = isNumber ? digits.reduce(0) { $0 * 10 + $1.digitValue } : nil
  }
}
