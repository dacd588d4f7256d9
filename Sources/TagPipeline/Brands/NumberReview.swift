/// A tag's numbers once its brand is known, which can mend an RN that the reader was unsure of.
///
/// A mended number owes something to the brand text, so it adds no signal of its own.
struct NumberReview {
  /// How many numbers that the catalog lacks are looked at.
  private static let mostUnknown = 3

  private(set) var numbers: [FoundValue<RegisteredNumber>]
  private(set) var notes: [String] = []

  init(numbers: [FoundValue<RegisteredNumber>], of entry: Int?, in text: TagText, catalog: Catalog) {
    self.numbers = numbers
    // Text that was read without doubt has nothing to mend.
    let own = if let entry, !text.isVerbatim { catalog.entries[entry].numbers } else { [RegisteredNumber]() }
    let unknown = numbers.indices.filter { !catalog.knows(numbers[$0].value) }
    for index in unknown.prefix(Self.mostUnknown) {
      let read = numbers[index].value
      if let number = own.first(where: read.differsInOneDigit) {
        self.numbers[index].value = number
        notes.append("\(read) is taken as a misreading of the brand's \(number).")
      } else {
        notes.append("\(read) is not in the catalog.")
      }
    }
    if !own.isEmpty, !numbers.contains(where: { $0.value.register == .rn }) {
      findWithoutPrefix(own, in: text)
    }
  }

  private mutating func findWithoutPrefix(_ own: [RegisteredNumber], in text: TagText) {
    for token in text.tokens.indices where text.number(token) != nil {
      guard let number = RegisteredNumber(.rn, digits: text[token]), own.contains(number) else { continue }
      numbers.append(FoundValue(number, lines: [text.tokens[token].line]))
      notes.append("\(number.digits) is taken as the brand's \(number).")
      return
    }
  }
}
