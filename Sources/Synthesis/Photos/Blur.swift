import Drawing
import Foundation
import Imaging

extension Bitmap {
  /// A Gaussian blur with its own standard deviation each way: unequal ones look like a shaking hand.
  func blurred(by deviation: Position) -> Bitmap {
    smeared(by: deviation.x, along: (1, 0)).smeared(by: deviation.y, along: (0, 1))
  }

  private func smeared(by deviation: Double, along step: (x: Int, y: Int)) -> Bitmap {
    let deviationsCovered = 2.5
    let radius = Int((deviation * deviationsCovered).rounded(.up))
    let weights = (-radius...radius).map { exp(-Double($0 * $0) / (2 * deviation * deviation)) }
    let total = weights.reduce(0, +)
    return Bitmap(width: width, height: height) { x, y in
      var sum = Color.zero
      for offset in -radius...radius {
        let column = min(max(x + offset * step.x, 0), width - 1)
        let row = min(max(y + offset * step.y, 0), height - 1)
        sum += self[column, row] * weights[offset + radius]
      }
      return sum / total
    }
  }
}
