import Drawing
import Foundation

/// A shop's light: tinted, uneven, sometimes dim, with the phone's shadow and glare off the satin.
struct Lighting {
  private let tint: Color
  private let slope: Position
  private let shadow: (normal: Position, distance: Double, depth: Double)
  private let glare: (center: Position, radii: Position, strength: Double)

  init(reach: Double, wear: Double, dice: Dice) {
    let warmth = dice.uniform(-0.04...0.11)
    let angle = dice.uniform(0...2 * .pi)
    tint =
      Color(1 + warmth / 3, 1 - warmth / 3, 1 - warmth * 1.4) * (1 - dice.uniform(0...0.12 + 0.35 * wear))
    slope = Position(dice.within(1), dice.within(1)) * (0.0003 + 0.0005 * wear)
    shadow = ([cos(angle), sin(angle)], dice.uniform(0...reach), dice.chance(0.35) ? 0.5 * wear : 0)
    glare = (
      [dice.within(reach), dice.within(reach)], [dice.uniform(40...150), dice.uniform(30...90)],
      dice.chance(0.2 + 0.4 * wear) ? dice.uniform(0.5...1) * wear : 0
    )
  }

  /// How `color` looks at `position`, in photo pixels from the tag's centre; `gloss` runs from 0 to 1.
  func lit(_ color: Color, at position: Position, gloss: Double) -> Color {
    let beyondEdge = ((position * shadow.normal).sum() - shadow.distance) / 25
    let shade = 1 - shadow.depth * (0.5 + 0.5 * beyondEdge / (1 + abs(beyondEdge)))
    let offset = (position - glare.center) / glare.radii
    let shine = glare.strength * gloss * exp(-(offset * offset).sum())
    return (color * tint * (shade * (1 + (position * slope).sum()))).mixed(with: .white, by: shine)
  }
}
