extension Tag {
  private static let lookalikes: [Character: String] = [
    "0": "O", "O": "0", "1": "I", "I": "1", "l": "1", "5": "S", "S": "5", "8": "B", "B": "8", "E": "F",
    "e": "c", "a": "o", "m": "rn", "N": "M", "C": "G", "R": "P",
  ]

  /// The tag's text as a reader might record it: lookalikes swapped, and letters and whole lines lost.
  func transcript(slipRate: Double, dice: Dice) -> String {
    let found = lines.filter { _ in !dice.chance(slipRate) }
    return found.map { Self.misread($0.text, slipRate: slipRate, dice: dice) }.joined(separator: "\n")
  }

  static func misread(_ text: String, slipRate: Double, dice: Dice) -> String {
    text.map { dice.chance(slipRate) ? lookalikes[$0] ?? "" : String($0) }.joined()
  }
}
