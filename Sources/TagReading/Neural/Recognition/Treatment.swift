import Imaging
import Transcript

/// How a box of the photo is prepared for the recognition model.
struct Treatment {
  /// The strip's width, as a multiple of that which keeps the box's proportions.
  var stretch: Double
  /// How many rows of detail to keep; few rows melt the threads of woven letters into strokes.
  var detail = RecognitionModel.stripHeight
  var boostsContrast = false

  func width(for box: TextBox) -> Int {
    let step = RecognitionModel.columnsPerStep
    let natural = Double(RecognitionModel.stripHeight) * box.width / box.height
    let columns = min(max(natural * stretch, min(natural, 80.0), 32), 1600)
    return Int((columns / Double(step)).rounded()) * step
  }

  func applied(to strip: Bitmap, ink: StripInk) -> Bitmap {
    var result = boostsContrast ? strip.gray : strip
    if boostsContrast {
      let range = max(16, ink.contrast)
      let levels = (0...255).map { UInt8(clamping: 30 + ($0 - ink.levels.lowerBound) * 195 / range) }
      result.pixels = result.pixels.map { levels[Int($0)] }
    }
    return result.resized(width: max(1, strip.width * detail / strip.height), height: detail)
      .resized(width: strip.width, height: strip.height)
  }
}
