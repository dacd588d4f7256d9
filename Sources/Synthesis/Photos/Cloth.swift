import Drawing
import Foundation
import Imaging

extension Typesetting {
  /// The side of one thread crossing, in pixels.
  private static let thread = 3
  /// The share of the ink that the worst wear rubs off, and the size of the rubbed patches in pixels.
  private static let fadings = 0...0.55
  private static let fadedPatch = 23.0
  private static let shareShowingBack = 0.3
  private static let opacityOfBack = 0.09
  private static let inkInStitches = 0.1...0.4
  /// The levels by which the threads' relief lightens and darkens the cloth.
  private static let wovenRelief = 11.0
  private static let printedRelief = 5.0
  /// How far a woven row slips sideways, in pixels.
  private static let greatestSlip = 1.7
  /// The share of a letter's fine shape that survives weaving.
  private static let wovenDetail = 0.35
  private static let inkBetweenRows = 0.8

  /// The tag as a flat piece of cloth: woven or printed, faded by `wear`, and stitched.
  func cloth(style: TagStyle, wear: Double, dice: Dice) -> Bitmap {
    let noise = Noise(dice)
    let fading = dice.uniform(Self.fadings) * wear
    var cloth = Bitmap(width: width, height: height, color: style.ground)
    if style.finish == .printed, !style.isLightOnDark, dice.chance(Self.shareShowingBack) {
      showBack(on: &cloth, ink: style.ink)
    }

    for piece in pieces {
      let stencil = style.finish == .woven ? woven(piece.stencil, noise: noise) : piece.stencil
      let columns = piece.x..<piece.x + stencil.width
      let rows = piece.y..<piece.y + stencil.height
      cloth.paint(piece.isBrand ? style.brandInk : style.ink, columns: columns, rows: rows) { x, y in
        let rubbed = fading * (1 + noise.smooth(Position(column: x, row: y) / Self.fadedPatch))
        return stencil[x - piece.x, y - piece.y].x / 255 * (1 - rubbed)
      }
    }

    stitch(&cloth, color: style.ground.mixed(with: style.ink, by: dice.uniform(Self.inkInStitches)))
    return textured(
      cloth, relief: style.finish == .woven ? Self.wovenRelief : Self.printedRelief, noise: noise)
  }

  /// The cloth with the diagonal ridges of a twill, and uneven threads.
  private func textured(_ cloth: Bitmap, relief: Double, noise: Noise) -> Bitmap {
    Bitmap(width: width, height: height) { x, y in
      let column = x / Self.thread
      let row = y / Self.thread
      let twill = (column + row).isMultiple(of: 3) ? -1 : 0.5
      let unevenRow = 0.5 * noise.grain(0, row)
      let unevenCrossing = 0.4 * noise.grain(column, row)
      return cloth[x, y] + relief * (twill + unevenRow + unevenCrossing)
    }
  }

  /// `stencil` as rows of thread, each a little out of line with the last.
  private func woven(_ stencil: Bitmap, noise: Noise) -> Bitmap {
    Bitmap(width: stencil.width, height: stencil.height, channels: 1) { x, y in
      let row = y / Self.thread
      let slip = Int(noise.grain(1, row) * Self.greatestSlip)
      let source = min(max(x + slip, 0), stencil.width - 1)
      let middle = stencil[source, min(row * Self.thread + 1, stencil.height - 1)]
      let ink = y.isMultiple(of: Self.thread) ? Self.inkBetweenRows : 1
      return middle.mixed(with: stencil[source, y], by: Self.wovenDetail) * ink
    }
  }

  /// The faint mirror image of print on the other side.
  private func showBack(on cloth: inout Bitmap, ink: Color) {
    for piece in pieces where !piece.isBrand {
      let stencil = piece.stencil
      let top = height - piece.y - piece.stencil.height
      let right = width - piece.x
      cloth.paint(ink, columns: right - stencil.width..<right, rows: top..<top + stencil.height) { x, y in
        stencil[right - 1 - x, y - top].x / 255 * Self.opacityOfBack
      }
    }
  }

  /// Sews a wide tag on at both sides, and any other along its top.
  private func stitch(_ cloth: inout Bitmap, color: Color) {
    let isWide = width > height * 3 / 2
    let length = 14.0
    let sideInset = 14.0
    let topInset = 16.0
    func sew(from start: Position, by step: Position) {
      cloth.stroke([start, start + step], width: 3.5, color: color)
    }

    for along in stride(from: 6.0, to: Double(isWide ? height : width) - topInset, by: 22) {
      if isWide {
        sew(from: [sideInset, along], by: [0, length])
        sew(from: [Double(width) - sideInset, along], by: [0, length])
      } else {
        sew(from: [along, topInset], by: [length, 0])
      }
    }
  }
}
