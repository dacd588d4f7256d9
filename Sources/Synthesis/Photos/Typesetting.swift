import Drawing
import Imaging

/// A tag's lines and ornaments, placed on a rectangle that fits them. Lengths are in pixels.
struct Typesetting {
  /// A stencil and the top left corner at which it is printed.
  struct Piece {
    let stencil: Bitmap
    var isBrand = false
    var x = 0
    var y = 0
  }

  private static let shareWithEmblem = 0.35
  private static let shareWithCareSymbols = 0.5
  private static let shareFlushLeft = 0.4
  private static let margins = 34...60
  private static let gapsBetweenBlocks = 6...22
  private static let roomForStitches = 10
  private static let narrowestText = 280
  private static let heightOfBlankTag = 300

  private(set) var pieces: [Piece] = []
  let width: Int
  let height: Int

  init(_ tag: Tag, style: TagStyle, dice: Dice) throws {
    let blocks = try Self.blocks(of: tag, style: style, dice: dice)
    let margin = dice.roll(Self.margins)
    let gap = dice.roll(Self.gapsBetweenBlocks)
    let isFlushLeft = tag.kind == .care && dice.chance(Self.shareFlushLeft)
    let widest = blocks.joined().map(\.stencil.width).max() ?? 0
    width = max(widest, Self.narrowestText) + 2 * margin

    var top = margin + Self.roomForStitches
    for block in blocks {
      for var piece in block {
        piece.x = isFlushLeft ? margin : (width - piece.stencil.width) / 2
        piece.y = top
        pieces.append(piece)
        // A brand's lines are set a tenth closer.
        top += piece.isBrand ? piece.stencil.height * 9 / 10 : piece.stencil.height
      }
      top += gap
    }
    height = max(top + margin - gap, tag.kind == .blank ? Self.heightOfBlankTag : 0)
  }

  /// The tag's paragraphs and ornaments, from the top down and not yet placed.
  private static func blocks(of tag: Tag, style: TagStyle, dice: Dice) throws -> [[Piece]] {
    let lettering = try Lettering(for: tag, style: style, dice: dice)
    var blocks = tag.blocks.map { lines in
      lines.map { Piece(stencil: lettering.stencil(of: $0, dice: dice), isBrand: $0.role == .brand) }
    }
    if tag.kind == .neck, dice.chance(shareWithEmblem) {
      blocks.insert([Piece(stencil: Ornament.emblem(dice), isBrand: true)], at: 0)
    }
    if tag.kind == .full || tag.kind == .care, dice.chance(shareWithCareSymbols) {
      blocks.append([Piece(stencil: Ornament.careSymbols())])
    }
    return blocks
  }
}
