import Drawing

/// A repeatable random field over the plane, from -1 to 1.
struct Noise {
  private let salt: UInt64

  init(_ dice: Dice) { salt = UInt64(dice.roll(0...1 << 40)) }

  /// An independent value for each cell, from a multiplicative hash of its coordinates.
  func grain(_ x: Int, _ y: Int) -> Double {
    var mixed = UInt64(truncatingIfNeeded: x &* 0x1F12_3BB5 &+ y &* 0x5F35_6495_1D2B) &+ salt
    mixed = (mixed ^ mixed >> 29) &* 0xBF58_476D_1CE4_E5B9
    mixed = (mixed ^ mixed >> 32) &* 0x94D0_49BB_1331_11EB
    return Double(mixed >> 40) * 0x1p-23 - 1
  }

  /// The cells' values, blended smoothly.
  func smooth(_ position: Position) -> Double {
    let cell = Position(position.x.rounded(.down), position.y.rounded(.down))
    let inside = position - cell
    let ease = inside * inside * (3 - 2 * inside)
    let x = Int(cell.x)
    let y = Int(cell.y)
    let top = grain(x, y) * (1 - ease.x) + grain(x + 1, y) * ease.x
    let bottom = grain(x, y + 1) * (1 - ease.x) + grain(x + 1, y + 1) * ease.x
    return top + (bottom - top) * ease.y
  }
}
