import Drawing
import Imaging

/// A tag's lines and ornaments, placed on a rectangle that fits them.
struct Typesetting {
  /// A stencil and the top left corner at which it is printed.
  struct Piece {
    let stencil: Bitmap
    let x: Int
    let y: Int
    let isBrand: Bool
  }

  private static let detailSize = 30.0

  let pieces: [Piece]
  let width: Int
  let height: Int

  init(_ tag: Tag, style: TagStyle, dice: Dice) throws {
    let brandFace = try Typeface(style.brandFont)
    let detailFace = try Typeface(style.detailFont)
    let tracking = dice.pick([0, 0, 0.04, 0.14])
    let brandWidth =
      tag.lines.filter { $0.role == .brand }
      .map { brandFace.width(of: $0.text, size: 100, tracking: tracking) }.max() ?? 1
    let brandSize = min(dice.uniform(70...105), 100 * dice.uniform(430...540) / Double(max(brandWidth, 1)))
    func stencil(_ line: Tag.Line) -> Bitmap {
      switch line.role {
      case .brand: return brandFace.lettering(line.text, size: brandSize, tracking: tracking)
      case .detail: return detailFace.lettering(line.text, size: Self.detailSize, tracking: 0.02)
      case .size:
        let letters = detailFace.lettering(line.text, size: Self.detailSize * dice.uniform(1.15...1.6))
        return dice.chance(0.3) ? Ornament.boxed(letters) : letters
      }
    }

    var blocks = tag.blocks.map { $0.map { (stencil: stencil($0), isBrand: $0.role == .brand) } }
    if tag.kind == .neck, dice.chance(0.35) { blocks.insert([(Ornament.emblem(dice), true)], at: 0) }
    if tag.kind != .blank, tag.kind != .neck, dice.chance(0.5) {
      blocks.append([(Ornament.careSymbols(), false)])
    }

    let margin = dice.roll(34...60)
    let gap = dice.roll(6...22)
    let isFlushLeft = tag.kind == .care && dice.chance(0.4)
    let width = max(blocks.joined().map(\.stencil.width).max() ?? 0, 280) + 2 * margin
    var pieces: [Piece] = []
    var top = margin + 10
    for block in blocks {
      for (stencil, isBrand) in block {
        pieces.append(
          Piece(
            stencil: stencil, x: isFlushLeft ? margin : (width - stencil.width) / 2, y: top, isBrand: isBrand)
        )
        top += stencil.height * (isBrand ? 9 : 10) / 10
      }
      top += gap
    }
    self.pieces = pieces
    self.width = width
    height = max(top + margin - gap, tag.kind == .blank ? 300 : 0)
  }
}
