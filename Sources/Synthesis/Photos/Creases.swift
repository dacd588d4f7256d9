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

  private static let foldWidths = 5.0...22
  private static let foldDepths = 0.4...1
  /// The share of those depths that folds have in new cloth.
  private static let unwornDepth = 0.2
  // How far waves move the print, in pixels.
  private static let leastWaviness = 1.5
  private static let wavinessPerWear = 4.5
  /// How far a fold wanders from its straight line, and how far it drags the print along itself, in pixels.
  private static let wander = 14.0
  private static let drag = 4.0
  // What a wave, a fold's flank and a fold's crest do to the light.
  private static let waveShading = 0.015
  private static let flankShading = 0.4
  private static let crestShading = 0.1

  private let folds: [Fold]
  private let noise: Noise
  private let waviness: Double

  init(reach: Double, wear: Double, dice: Dice) {
    folds = (0..<dice.roll(0...Int(1 + wear * 3))).map { _ in
      let angle = dice.uniform(0...Double.pi)
      return Fold(
        normal: [cos(angle), sin(angle)], distance: dice.within(reach), width: dice.uniform(Self.foldWidths),
        depth: dice.uniform(Self.foldDepths) * (Self.unwornDepth + wear))
    }
    noise = Noise(dice)
    waviness = Self.leastWaviness + Self.wavinessPerWear * wear
  }

  /// Where the point seen at `position` lies on the flattened cloth, and how brightly it is lit.
  func flatten(_ position: Position) -> (position: Position, light: Double) {
    let wave = Position(noise.smooth(position / 150), noise.smooth(position / 130 + 40))
    var flat = position + wave * waviness
    var light = 1 + Self.waveShading * waviness * wave.y
    for fold in folds {
      let across = ((position * fold.normal).sum() - fold.distance + Self.wander * wave.x) / fold.width
      let ridge = fold.depth / (1 + across * across)
      flat += Position(-fold.normal.y, fold.normal.x) * (Self.drag * ridge)
      light += Self.flankShading * across * ridge / (1 + across * across) - Self.crestShading * ridge
    }
    return (flat, light)
  }
}
