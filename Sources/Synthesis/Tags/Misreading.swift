extension Tag {
  private static let lookalikes: [Character: String] = [
    "0": "O", "O": "0", "1": "I", "I": "1", "l": "1", "5": "S", "S": "5", "8": "B", "B": "8", "E": "F",
    "e": "c", "a": "o", "m": "rn", "N": "M", "C": "G", "R": "P",
  ]

  /// The tag's text as a reader might record it: lookalikes swapped, and letters and whole lines lost.
  func transcript(misreadRate: Double, dice: Dice) -> String {
    let found = lines.filter { _ in !dice.chance(misreadRate) }
    return found.map { Self.misread($0.text, misreadRate: misreadRate, dice: dice) }.joined(separator: "\n")
  }

  static func misread(_ text: String, misreadRate: Double, dice: Dice) -> String {
    text.map { dice.chance(misreadRate) ? lookalikes[$0] ?? "" : String($0) }.joined()
  }
}
