import Foundation
import Transcript

/// The core of one line of text, as the points of the photo that the detection model marked.
struct TextRegion {
  private let points: [TextBox.Point]
  /// The distance between neighbouring points: how many of the photo's pixels the model saw as one.
  private let spacing: Double
  /// The mean probability that the points are text.
  let score: Double
  /// The line with its margins, along its own longest axis and pointing rightwards.
  let box: TextBox

  /// DBNet's unclip ratio: a core grows on every side by this multiple of its area over its perimeter.
  private static let unclipRatio = 1.4
  /// In the model's pixels.
  private static let oversizedHeight = 110.0
  private static let elongatedAspect = 1.7

  init(points: [TextBox.Point], spacing: Double, score: Double) {
    self.points = points
    self.spacing = spacing
    self.score = score
    box = Self.unclipped(TextBox(around: points, angle: Self.axis(of: points)), spacing: spacing)
  }

  /// False for a character or two, whose shape says nothing of the direction of reading.
  var isElongated: Bool { box.width > Self.elongatedAspect * box.height }

  /// Whether the model saw this so large that a close-up can add nothing. Most such regions are a garment's outline.
  var isOversized: Bool { box.height > Self.oversizedHeight * spacing }

  /// The line with its margins, as read in the direction of `angle`.
  func box(reading angle: Double) -> TextBox {
    Self.unclipped(TextBox(around: points, angle: angle), spacing: spacing)
  }

  /// Undoes the shrinking of each line to its core, on which the model was trained.
  private static func unclipped(_ core: TextBox, spacing: Double) -> TextBox {
    let width = core.width + spacing
    let height = core.height + spacing
    let margin = unclipRatio * width * height / (width + height)
    return TextBox(center: core.center, width: width + margin, height: height + margin, angle: core.angle)
  }

  /// The principal axis: the direction in which the points spread most.
  private static func axis(of points: [TextBox.Point]) -> Double {
    let mean = points.reduce(SIMD2<Double>.zero) { $0 + SIMD2($1.x, $1.y) } / Double(points.count)
    var covariance = 0.0
    var varianceDifference = 0.0
    for point in points {
      let x = point.x - mean.x
      let y = point.y - mean.y
      covariance += 2 * x * y
      varianceDifference += x * x - y * y
    }
    return atan2(covariance, varianceDifference) / 2
  }
}

extension [TextRegion] {
  /// The sine of the widest angle between lines that share an axis.
  private static let parallelSine = 0.35

  /// The axis that most of the text runs along, pointing rightwards; level if no line has one.
  var mainAxis: Double {
    let lines = filter(\.isElongated)
    // Doubling the angles makes opposite directions agree.
    func mean(near axis: Double) -> SIMD2<Double> {
      lines.filter { abs(sin($0.box.angle - axis)) < Self.parallelSine }.reduce(.zero) { sum, line in
        let weight = line.score * line.box.width / line.box.height
        return sum + SIMD2(cos(2 * line.box.angle), sin(2 * line.box.angle)) * weight
      }
    }
    let strongest = lines.map { mean(near: $0.box.angle) }.max { hypot($0.x, $0.y) < hypot($1.x, $1.y) }
    return strongest.map { atan2($0.y, $0.x) / 2 } ?? 0
  }
}
