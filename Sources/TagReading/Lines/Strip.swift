import Foundation
import Imaging

/// How a band is drawn for Tesseract.
struct StripStyle {
  /// The height of the band, in the strip's pixels.
  var letterHeight = knob("lh", 24)
  /// How much wider than in the photo the letters are drawn.
  var stretch = knob("stretch", 1)
}

/// A band cut out straight, as dark text on a clean white ground.
enum Strip {
  /// The height of the network's input, so that Tesseract has nothing to rescale.
  static let height = 36

  static func cut(_ band: Band, from pyramid: Pyramid, style: StripStyle) -> Bitmap {
    let step = band.height / style.letterHeight
    let level = pyramid.level(resolving: step * knob("res", 1.2))
    let margin = 10
    let width = Int(band.width / step * style.stretch) + 2 * margin
    let gray = Bitmap(width: width, height: height) { pixels in
      for row in 0..<height {
        let down = (Double(row) + 0.5 - Double(height) / 2) * step
        for column in 0..<width {
          let along = (Double(column) + 0.5 - Double(width) / 2) * step / style.stretch
          pixels[row * width + column] = UInt8(level.gray(at: band.point(along: along, down: down)))
        }
      }
    }
    let ink = gray.ink(band.polarity, radius: 7)
    let inset = Int((Double(height) - style.letterHeight) / 2)
    let values = ink.pixels[inset * width..<(height - inset) * width].sorted()
    let (floor, ceiling) = (Double(values[Int(Double(values.count) * knob("lo", 0.35))]), Double(values[Int(Double(values.count) * knob("hi", 0.93))]))
    let gain = 255 / max(ceiling - floor, 1)
    return Bitmap(width: width, height: height) { pixels in
      for row in 0..<height {
        let beyond = abs(Double(row) + 0.5 - Double(height) / 2) - style.letterHeight / 2
        let fade = min(1, max(0, (knob("fade", 3.5) - beyond) / 2))
        for column in 0..<width {
          let edge = min(1, max(0, Double(min(column, width - 1 - column) - 4) / 2))
          let darkness = min(255, max(0, (Double(ink.pixels[row * width + column]) - floor) * gain))
          pixels[row * width + column] = UInt8(255 - darkness * fade * edge)
        }
      }
    }
  }
}
