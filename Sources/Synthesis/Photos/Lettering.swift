import Drawing
import Imaging

/// The typefaces and sizes in which one tag is set. Sizes are in pixels, and tracking in em.
struct Lettering {
  private static let brandSizes = 70.0...105
  private static let brandTrackings = [0, 0, 0.04, 0.14]
  /// A long name is set smaller, to fit a width drawn from these.
  private static let greatestBrandWidths = 430.0...540
  private static let measuringSize = 100.0
  private static let detailSize = 30.0
  private static let detailTracking = 0.02
  /// How much larger than the details the garment's size is set.
  private static let sizeEnlargements = 1.15...1.6
  private static let shareOfBoxedSizes = 0.3

  private let brandFace: Typeface
  private let detailFace: Typeface
  private let brandTracking: Double
  private let brandSize: Double

  init(for tag: Tag, style: TagStyle, dice: Dice) throws {
    let brandFace = try Typeface(style.brandFont)
    let tracking = dice.pick(Self.brandTrackings)
    let brandLines = tag.lines.filter { $0.role == .brand }
    let widths = brandLines.map { brandFace.width(of: $0.text, size: Self.measuringSize, tracking: tracking) }
    let widest = max(widths.max() ?? 1, 1)
    let wantedSize = dice.uniform(Self.brandSizes)
    let fittingSize = Self.measuringSize * dice.uniform(Self.greatestBrandWidths) / Double(widest)

    self.brandFace = brandFace
    detailFace = try Typeface(style.detailFont)
    brandTracking = tracking
    brandSize = min(wantedSize, fittingSize)
  }

  func stencil(of line: Tag.Line, dice: Dice) -> Bitmap {
    switch line.role {
    case .brand: return brandFace.lettering(line.text, size: brandSize, tracking: brandTracking)
    case .detail: return detailFace.lettering(line.text, size: Self.detailSize, tracking: Self.detailTracking)
    case .size:
      let letters = detailFace.lettering(
        line.text, size: Self.detailSize * dice.uniform(Self.sizeEnlargements))
      return dice.chance(Self.shareOfBoxedSizes) ? Ornament.boxed(letters) : letters
    }
  }
}
