import Drawing
import Foundation

/// The garment behind a tag: an endless textile with a seam along the tag's top.
struct Fabric {
  private enum Pattern: CaseIterable { case jersey, rib, twill, heather, stripes, plaid }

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
    let shadowOfSeam = position.y > 0 ? 1 - 0.4 * exp(-position.y / 9) : 1
    let folds =
      1 + 0.22 * noise.smooth(position / Self.broadFolds) + 0.1 * noise.smooth(position / Self.narrowFolds)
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
    case .rib: 1.7 * sin(position.x * 0.55) + fibres
    case .twill: 1.2 * sin((position.x + position.y) * 0.8) + fibres
    case .heather: 2 * noise.smooth(position / Self.heatherStreaks) + fibres
    case .jersey, .stripes, .plaid: 0.6 * sin(position.x * 1.2) + fibres
    }
  }

  /// A ribbed collar band, rounded, with a row of stitches.
  private func seam(at position: Position, fibres: Double) -> Color {
    let roundness = 0.72 + 0.4 * sin(-position.y / seamWidth * .pi).squareRoot()
    let isStitch = abs(position.y + 11) < 1.3 && sin(position.x * 0.5) > -0.5
    let ribs = Self.seamRelief * (sin(position.x * 0.8) + fibres)
    let threadLight = isStitch ? 34.0 : 0
    return (dye + ribs + threadLight) * roundness
  }
}
