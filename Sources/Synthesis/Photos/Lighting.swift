import Drawing
import Foundation

/// A shop's light: tinted, uneven, sometimes dim, with the phone's shadow and glare off the satin.
struct Lighting {
  /// How much a garment's fabric shines, where a tag's satin is 1.
  static let glossOfFabric = 0.25

  private static let warmths = -0.04...0.11
  /// The share of blue that a warm light lacks, for each unit of its warmth.
  private static let lossOfBlue = 1.4
  private static let leastDimming = 0.12
  private static let dimmingPerWear = 0.35
  /// The greatest change of brightness from one pixel to the next.
  private static let leastSlope = 0.0003
  private static let slopePerWear = 0.0005

  private let tint: Color
  private let slope: Position
  private let shadow: Shadow
  private let glare: Glare

  /// `reach` is how far from the centre, in pixels, the shadow's edge and the glare may lie.
  init(reach: Double, wear: Double, dice: Dice) {
    let warmth = dice.uniform(Self.warmths)
    let shadowAngle = dice.uniform(0...2 * .pi)
    let dimming = dice.uniform(0...Self.leastDimming + Self.dimmingPerWear * wear)
    tint = Color(1 + warmth / 3, 1 - warmth / 3, 1 - warmth * Self.lossOfBlue) * (1 - dimming)
    slope = Position(dice.within(1), dice.within(1)) * (Self.leastSlope + Self.slopePerWear * wear)
    shadow = Shadow(angle: shadowAngle, reach: reach, wear: wear, dice: dice)
    glare = Glare(reach: reach, wear: wear, dice: dice)
  }

  /// How `color` looks at `position`, in photo pixels from the tag's centre; `gloss` runs from 0 to 1.
  func lit(_ color: Color, at position: Position, gloss: Double) -> Color {
    let brightness = shadow.light(at: position) * (1 + (position * slope).sum())
    return (color * tint * brightness).mixed(with: .white, by: glare.shine(at: position, gloss: gloss))
  }
}

/// The phone's shadow, which covers all beyond a soft, straight edge.
private struct Shadow {
  private static let share = 0.35
  private static let depthPerWear = 0.5
  private static let edgeWidth = 25.0

  private let normal: Position
  private let distance: Double
  private let depth: Double

  init(angle: Double, reach: Double, wear: Double, dice: Dice) {
    normal = Position(cos(angle), sin(angle))
    distance = dice.uniform(0...reach)
    depth = dice.chance(Self.share) ? Self.depthPerWear * wear : 0
  }

  /// The share of the light that is left.
  func light(at position: Position) -> Double {
    let beyondEdge = ((position * normal).sum() - distance) / Self.edgeWidth
    let cover = 0.5 + 0.5 * beyondEdge / (1 + abs(beyondEdge))
    return 1 - depth * cover
  }
}

/// An oval reflection of a lamp.
private struct Glare {
  private static let leastShare = 0.2
  private static let sharePerWear = 0.4
  private static let radiiAcross = 40.0...150
  private static let radiiDown = 30.0...90
  private static let strengthsPerWear = 0.5...1

  private let center: Position
  private let radii: Position
  private let strength: Double

  init(reach: Double, wear: Double, dice: Dice) {
    center = Position(dice.within(reach), dice.within(reach))
    radii = Position(dice.uniform(Self.radiiAcross), dice.uniform(Self.radiiDown))
    let isSeen = dice.chance(Self.leastShare + Self.sharePerWear * wear)
    strength = isSeen ? dice.uniform(Self.strengthsPerWear) * wear : 0
  }

  /// The share of white.
  func shine(at position: Position, gloss: Double) -> Double {
    let offset = (position - center) / radii
    return strength * gloss * exp(-(offset * offset).sum())
  }
}
