import Imaging
import Transcript

/// A picture of what a reader found: the photo with a numbered box around each line, beside a list of the lines.
package enum Overlay {
  private static let longSide = 1100.0
  private static let outlineWidth = 2.5
  /// A dark stroke under the outline keeps it visible on any photo.
  private static let haloWidth = 4.5
  private static let badgeGap = 2.0

  /// `captions` gives, by line index, the fields taken from that line. The photo may be of any scale.
  package static func draw(on photo: Bitmap, transcript: Transcript, captions: [Int: String]) throws -> Bitmap
  {
    let style = try OverlayStyle()
    let zoom = longSide / Double(max(photo.width, photo.height))
    var marked = photo.resized(
      width: max(1, Int(Double(photo.width) * zoom)), height: max(1, Int(Double(photo.height) * zoom))
    ).inColor
    let fullSize = transcript.photoSize ?? PhotoSize(width: photo.width, height: photo.height)
    let scale = longSide / Double(max(fullSize.width, fullSize.height, 1))
    let boxes = transcript.lines.enumerated().compactMap { index, line in
      line.box.map { (index: index, box: $0.framing(scale: scale), color: style.accent(captions[index])) }
    }
    for (_, box, color) in boxes {
      let corners = box.corners.map { Position($0.x, $0.y) }
      marked.stroke(corners, closed: true, width: haloWidth, color: OverlayStyle.background)
      marked.stroke(corners, closed: true, width: outlineWidth, color: color)
    }
    for (index, box, color) in boxes {
      style.drawBadge(index + 1, at: badgeCenter(before: box, on: marked), color: color, on: &marked)
    }
    return sideBySide(marked, LineList(style: style).draw(transcript.lines, captions: captions))
  }

  /// The point just before the start of a line, moved if need be so that the whole badge is on the photo.
  private static func badgeCenter(before box: TextBox, on photo: Bitmap) -> Position {
    let radius = OverlayStyle.badgeRadius
    let wanted = box.point(along: -box.width / 2 - radius - badgeGap, down: 0)
    let farthest = pointwiseMin(Position(wanted.x, wanted.y), photo.size - radius)
    return pointwiseMax(farthest, Position(repeating: radius))
  }

  private static func sideBySide(_ left: Bitmap, _ right: Bitmap) -> Bitmap {
    Bitmap(width: left.width + right.width, height: max(left.height, right.height)) { x, y in
      if x < left.width { return y < left.height ? left[x, y] : OverlayStyle.background }
      return y < right.height ? right[x - left.width, y] : OverlayStyle.background
    }
  }
}

extension Bitmap {
  fileprivate var inColor: Bitmap { Bitmap(width: width, height: height) { self[$0, $1] } }
}

extension TextBox {
  /// The box on a scaled photo, with room for an outline that hides no letter.
  fileprivate func framing(scale: Double) -> TextBox {
    let padding = Position(10, 8)
    return TextBox(
      center: Point(x: center.x * scale, y: center.y * scale), width: width * scale + padding.x,
      height: height * scale + padding.y, angle: angle)
  }
}
