import Imaging
import Transcript

/// A window on a photo, cut out straight and resampled.
struct WindowView {
  let window: TextBox
  let picture: Bitmap

  init(_ window: TextBox, of photo: Bitmap, width: Int, height: Int) {
    self.window = window
    picture =
      window == photo.frame
      ? photo.resized(width: width, height: height)
      : photo.patch(
        of: TurnedRectangle(
          center: SIMD2(window.center.x, window.center.y), width: window.width, height: window.height,
          angle: window.angle),
        outputWidth: width, outputHeight: height)
  }

  /// How many of the photo's pixels lie between two of the view's.
  var spacing: Double { (window.width * window.height / Double(picture.width * picture.height)).squareRoot() }

  /// Where a position in the view lies on the photo.
  func point(x: Double, y: Double) -> TextBox.Point {
    window.point(
      along: (x / Double(picture.width) - 0.5) * window.width,
      down: (y / Double(picture.height) - 0.5) * window.height)
  }

  /// Where the middles of a run of the view's pixels lie on the photo.
  func points(columns: Range<Int>, row: Int) -> [TextBox.Point] {
    let first = point(x: 0.5, y: Double(row) + 0.5)
    let second = point(x: 1.5, y: Double(row) + 0.5)
    return columns.map { column in
      TextBox.Point(
        x: first.x + Double(column) * (second.x - first.x), y: first.y + Double(column) * (second.y - first.y)
      )
    }
  }

  /// Where a rectangle of the view's pixels lies on the photo.
  func box(columns: Range<Int>, rows: Range<Int>) -> TextBox {
    let corners = [(columns.lowerBound, rows.lowerBound), (columns.upperBound, rows.upperBound)]
    return TextBox(around: corners.map { point(x: Double($0), y: Double($1)) }, angle: window.angle)
  }
}
