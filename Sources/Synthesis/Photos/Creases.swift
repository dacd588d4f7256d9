import Drawing
import Foundation

/// The folds and waviness of cloth that does not lie flat, which both bend and shade what is printed on it.
struct Creases {
  private struct Fold {
    let normal: Position
    let distance: Double
    let width: Double
    let depth: Double
  }

  private let folds: [Fold]
  private let noise: Noise
  private let waviness: Double

  init(reach: Double, wear: Double, dice: Dice) {
    folds = (0..<dice.roll(0...Int(1 + wear * 3))).map { _ in
      let angle = dice.uniform(0...Double.pi)
      return Fold(
        normal: [cos(angle), sin(angle)], distance: dice.within(reach), width: dice.uniform(5...22),
        depth: dice.uniform(0.4...1) * (0.2 + wear))
    }
    noise = Noise(dice)
    waviness = 1.5 + 4.5 * wear
  }

  /// Where the point seen at `position` lies on the flattened cloth, and how brightly it is lit.
  func flatten(_ position: Position) -> (position: Position, light: Double) {
    let wave = Position(noise.smooth(position / 150), noise.smooth(position / 130 + 40))
    var flat = position + wave * waviness
    var light = 1 + 0.015 * waviness * wave.y
    for fold in folds {
      let across = ((position * fold.normal).sum() - fold.distance + 14 * wave.x) / fold.width
      let ridge = fold.depth / (1 + across * across)
      flat += Position(-fold.normal.y, fold.normal.x) * (4 * ridge)
      light += 0.4 * across * ridge / (1 + across * across) - 0.1 * ridge
    }
    return (flat, light)
  }
}
