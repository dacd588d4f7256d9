import Imaging
import Transcript

/// A picture of what a reader found: the photo with a numbered box around each line, beside a list of the lines.
package enum Overlay {
  private static let longSide = 1100.0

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
      marked.stroke(corners, closed: true, width: 4.5, color: OverlayStyle.background)
      marked.stroke(corners, closed: true, width: 2.5, color: color)
    }
    for (index, box, color) in boxes {
      let start = box.point(along: -box.width / 2 - OverlayStyle.badgeRadius - 2, down: 0)
      let limit = Position(Double(marked.width), Double(marked.height)) - OverlayStyle.badgeRadius
      let center = pointwiseMax(
        pointwiseMin(Position(start.x, start.y), limit), .zero + OverlayStyle.badgeRadius)
      style.drawBadge(index + 1, at: center, color: color, on: &marked)
    }
    return sideBySide(marked, LineList(style: style).draw(transcript.lines, captions: captions))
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
    TextBox(
      center: Point(x: center.x * scale, y: center.y * scale), width: width * scale + 10,
      height: height * scale + 8, angle: angle)
  }
}
