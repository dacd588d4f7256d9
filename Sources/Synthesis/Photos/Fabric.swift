import Drawing
import Foundation

/// The garment behind a tag: an endless textile with a seam along the tag's top.
struct Fabric {
  private enum Pattern: CaseIterable { case jersey, rib, twill, heather, stripes, plaid }

  /// A sine wave along a distance in pixels.
  private struct Wave {
    let height: Double
    let frequency: Double

    func callAsFunction(_ distance: Double) -> Double { height * sin(distance * frequency) }
  }

  private static let dyes = [
    0x1C1D21, 0x1F2B4A, 0x2F4F7A, 0x6F7276, 0xA9AAA8, 0xE4E0D6, 0x7A1F2B, 0x24463A, 0xB9A77F, 0x4B3560,
    0xC9828A, 0x2C6FB5, 0xB4542A,
  ]
  private static let seamWidths = 45.0...100
  // The sizes, in pixels, of the patches in each layer of noise.
  private static let fibreSize = 2.6
  private static let broadFolds = Position(90, 260)
  private static let narrowFolds = Position(37, 120)
  private static let heatherStreaks = Position(13, 2.5)
  /// The levels by which the weave lightens and darkens the dye.
  private static let relief = 8.0
  private static let seamRelief = 7.0
  /// A plaid's bands come at this share of the stripes' frequency.
  private static let plaidFrequency = 0.7

  private static let rib = Wave(height: 1.7, frequency: 0.55)
  private static let twill = Wave(height: 1.2, frequency: 0.8)
  private static let knit = Wave(height: 0.6, frequency: 1.2)
  private static let collarRib = Wave(height: 1, frequency: 0.8)

  // The shares of the light that folds add or take, and that the seam's shadow takes as it fades over some pixels.
  private static let broadFoldShading = 0.22
  private static let narrowFoldShading = 0.1
  private static let shadowDepth = 0.4
  private static let shadowLength = 9.0
  // The light at the seam's edges, and what its crest has more.
  private static let seamEdgeLight = 0.72
  private static let seamCrestLight = 0.4

  // The row of stitches, in pixels and levels.
  private static let stitchInset = 11.0
  private static let threadRadius = 1.3
  private static let threadLight = 34.0

  private let pattern: Pattern
  private let dye: Color
  private let secondDye: Color
  private let noise: Noise
  private let seamWidth: Double

  init(_ dice: Dice) {
    pattern = dice.pick(Pattern.allCases)
    dye = Color(hex: dice.pick(Self.dyes))
    secondDye = Color(hex: dice.pick(Self.dyes))
    noise = Noise(dice)
    seamWidth = dice.uniform(Self.seamWidths)
  }

  /// The colour at `position`, in photo pixels from the middle of the tag's top edge.
  func color(at position: Position) -> Color {
    let fibres = noise.smooth(position / Self.fibreSize)
    guard position.y > 0 || position.y < -seamWidth else { return seam(at: position, fibres: fibres) }
    let shadowOfSeam = position.y > 0 ? 1 - Self.shadowDepth * exp(-position.y / Self.shadowLength) : 1
    let broad = Self.broadFoldShading * noise.smooth(position / Self.broadFolds)
    let narrow = Self.narrowFoldShading * noise.smooth(position / Self.narrowFolds)
    let folds = 1 + broad + narrow
    let woven = dye(at: position) + Self.relief * texture(at: position, fibres: fibres)
    return woven * folds * shadowOfSeam
  }

  private func dye(at position: Position) -> Color {
    func band(_ distance: Double) -> Double { min(max(sin(distance / 13) * 6, 0), 1) }
    switch pattern {
    case .stripes: return dye.mixed(with: secondDye, by: band(position.y))
    case .plaid:
      let bands = band(position.x * Self.plaidFrequency) + band(position.y * Self.plaidFrequency)
      return dye.mixed(with: secondDye, by: bands / 2)
    case .jersey, .rib, .twill, .heather: return dye
    }
  }

  /// The weave's height: a wave of the pattern's own strength and frequency, plus the fibres.
  private func texture(at position: Position, fibres: Double) -> Double {
    switch pattern {
    case .rib: Self.rib(position.x) + fibres
    case .twill: Self.twill(position.x + position.y) + fibres
    case .heather: 2 * noise.smooth(position / Self.heatherStreaks) + fibres
    case .jersey, .stripes, .plaid: Self.knit(position.x) + fibres
    }
  }

  /// A ribbed collar band, rounded, with a row of stitches.
  private func seam(at position: Position, fibres: Double) -> Color {
    let roundness = Self.seamEdgeLight + Self.seamCrestLight * sin(-position.y / seamWidth * .pi).squareRoot()
    let isOnThread = abs(position.y + Self.stitchInset) < Self.threadRadius
    // Two thirds of the thread lie on top of the cloth.
    let isOnTop = sin(position.x / 2) > -0.5
    let ribs = Self.seamRelief * (Self.collarRib(position.x) + fibres)
    let threadLight = isOnThread && isOnTop ? Self.threadLight : 0
    return (dye + ribs + threadLight) * roundness
  }
}
