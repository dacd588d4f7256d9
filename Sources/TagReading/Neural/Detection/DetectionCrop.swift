import Foundation
import Transcript

/// One input of the detection model: a window on the photo, its resolution and its preprocessing.
struct DetectionCrop {
  var window: TextBox
  /// The number of pixels that the model is given.
  var area: Double
  /// The model often takes a whole garment for one huge letter, and then overlooks the print on it. Without the
  /// picture's shading it cannot, but neither does it see large letters well.
  var removesShading = false

  /// A crop must have this many times the resolution of another to be worth running.
  private static let usefulGain = 1.3
  /// Enlarging a photo further shows no more.
  private static let greatestUsefulScale = 2.0
  /// The sine of twice the least turn that is worth another crop: 15°.
  private static let usefulTurn = 0.5

  var scale: Double { (area / window.area).squareRoot() }

  /// Whether this crop was about as sharp and as straight as `other`.
  func isAsGood(as other: DetectionCrop) -> Bool {
    let isAsSharp = Self.usefulGain * scale > min(other.scale, Self.greatestUsefulScale)
    return isAsSharp && abs(sin(2 * (window.angle - other.window.angle))) < Self.usefulTurn
  }
}
