/// A size as labels.csv writes it, and the ways in which tags print it.
struct PrintedSize {
  let label: String
  let printings: [String]
}

/// A system of sizes.
enum Sizing {
  case letters, numbers, waistAndLeg

  private static let letterSizes = [
    (option: PrintedSize(label: "XS", printings: ["XS", "XS/TP/ECH", "X-SMALL"]), weight: 2),
    (PrintedSize(label: "S", printings: ["S", "S/P", "S/P/CH", "SMALL", "SIZE S"]), 5),
    (PrintedSize(label: "M", printings: ["M", "M/M", "M/M/M", "MEDIUM", "SIZE M"]), 7),
    (PrintedSize(label: "L", printings: ["L", "L/G", "L/G/G", "LARGE", "SIZE L"]), 6),
    (PrintedSize(label: "XL", printings: ["XL", "XL/TG", "XL/TG/EG", "X-LARGE"]), 3),
    (PrintedSize(label: "XXL", printings: ["XXL", "2XL"]), 1),
  ]
  /// A European dress size is the American one plus this.
  private static let europeanOffset = 32

  func size(_ dice: Dice) -> PrintedSize {
    switch self {
    case .letters:
      return dice.pick(weighted: Self.letterSizes)
    case .numbers:
      let size = 2 * dice.roll(1...7)
      let european = size + Self.europeanOffset
      return PrintedSize(
        label: "\(size)", printings: ["SIZE \(size)", "US \(size)", "US \(size) EUR \(european)"])
    case .waistAndLeg:
      let waist = dice.roll(28...38)
      let leg = 2 * dice.roll(15...17)
      return PrintedSize(label: "\(waist)x\(leg)", printings: ["W\(waist) L\(leg)", "\(waist) X \(leg)"])
    }
  }
}
