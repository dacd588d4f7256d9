import Foundation
import Imaging
import Inference
import Transcript

/// The detector. As in DBNet, it gives each pixel the probability of lying in the shrunken core of a line of text.
struct DetectionModel {
  /// The model takes only pictures whose sides are multiples of this.
  private static let sideUnit = 32.0
  private static let longestSide = 1600.0
  private static let threshold: Float = 0.2
  private static let fewestPixels = 4
  /// More than any label has; noise can give thousands.
  private static let mostRegions = 300
  /// A view whose levels all lie closer than this shows nothing, though the model would find text in its grain.
  private static let faintestContrast = 12
  /// The side, in the view's pixels, of the squares whose mean colour counts as shading.
  private static let shadingSide = 32
  private static let middleGray = 128

  private let model: OnnxModel

  init(_ files: ModelFiles) throws(EngineUnavailable) {
    // In 8 bits this model is only a tenth faster, and finds fewer small tags.
    model = try ModelFiles.load(ModelFiles.contents(of: files.detection), from: files.detection)
  }

  /// The regions of text in a crop, whose window the model sees straightened.
  func regions(in crop: DetectionCrop, of photo: Bitmap) throws -> [TextRegion] {
    let width = Self.side(nearest: crop.window.width * crop.scale)
    let height = Self.side(nearest: crop.window.height * crop.scale)
    let view = WindowView(crop.window, of: photo, width: width, height: height)
    guard !Self.isBlank(view.picture) else { return [] }

    let picture = crop.removesShading ? Self.withoutShading(view.picture) : view.picture
    let probabilities = try model.run(on: ModelFiles.normalisation.input(from: picture), rowLength: width) {
      Array($0)
    }
    return Self.regions(marked: probabilities, in: view)
  }

  private static func regions(marked probabilities: [Float], in view: WindowView) -> [TextRegion] {
    let width = view.picture.width
    let marks = probabilities.map { $0 > threshold ? UInt8.max : 0 }
    let blobs = Blobs(in: Bitmap(width: width, height: marks.count / width, channels: 1, pixels: marks))
    var cores = blobs.all.filter { $0.area >= fewestPixels }
    if cores.count > mostRegions { cores.sort { $0.area > $1.area } }

    return cores.prefix(mostRegions).map { core in
      var points: [TextBox.Point] = []
      var total = 0.0
      blobs.forEachRun(of: core) { run in
        points += view.points(columns: Int(run.start)..<Int(run.end), row: Int(run.row))
        total += Double(probabilities[run.indices(width: width)].reduce(0, +))
      }
      return TextRegion(points: points, spacing: view.spacing, score: total / Double(points.count))
    }
  }

  private static func side(nearest length: Double) -> Int {
    let units = (min(length, longestSide) / sideUnit).rounded()
    return Int(max(1, units) * sideUnit)
  }

  private static func isBlank(_ picture: Bitmap) -> Bool {
    let levels = picture.gray.pixels
    guard let darkest = levels.min(), let lightest = levels.max() else { return true }
    return lightest - darkest < faintestContrast
  }

  /// A high-pass filter: fine detail alone, on middle gray.
  private static func withoutShading(_ picture: Bitmap) -> Bitmap {
    let shading = picture.blurred(over: shadingSide)
    var detail = picture
    detail.pixels = zip(picture.pixels, shading.pixels).map { level, shade in
      UInt8(clamping: middleGray + Int(level) - Int(shade))
    }
    return detail
  }
}
