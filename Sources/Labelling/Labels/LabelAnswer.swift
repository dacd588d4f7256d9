/// The value that the page gives one label.
struct LabelAnswer: Decodable, Sendable {
  private static let longestValue = 200

  var field: LabelField
  /// Empty to clear the label.
  var value: String
  /// Whether it is the pipeline's suggestion, taken with a key rather than typed.
  var isAccepted: Bool

  /// The value on one line, without spare spaces.
  func text() throws(Refusal) -> String {
    let text = value.split(whereSeparator: \.isWhitespace).joined(separator: " ")
    let isPlain = !text.unicodeScalars.contains { $0.properties.generalCategory == .control }
    guard isPlain, text.count <= Self.longestValue else {
      throw Refusal(.badRequest, "A label is plain text of at most \(Self.longestValue) characters.")
    }
    return text
  }

  /// The value as a price, written with either decimal mark.
  func price() throws(Refusal) -> Double {
    guard let match = try text().wholeMatch(of: /\$?([0-9]{1,7}(?:[.,][0-9]{1,2})?)/),
      let price = Double(match.1.replacing(",", with: ".")), price > 0
    else { throw Refusal(.badRequest, "Write a price like 24 or 24.50, with no mark between its thousands.") }
    return price
  }
}
