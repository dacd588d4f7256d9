import Imaging
import Transcript

extension ReadLine {
  private static let doubtfulLetter = 0.7
  private static let crowdedDensity = 0.7
  private static let hopelessConfidence = 0.6

  /// In heights of the line: longer for a clipped first or last letter, and lower to leave out a frame or the next line.
  private static let lengthening = 0.2
  private static let trim = 0.08
  /// The share of the model's steps that the characters should fill, which leaves more room than a first look does.
  private static let roomyDensity = 0.52
  private static let leastStretch = 0.7

  /// Whether the line has a doubtful letter or crowded ones, and yet is not hopeless.
  var needsSecondLook: Bool {
    let isDoubtful = reading.weakest < Self.doubtfulLetter || reading.density > Self.crowdedDensity
    return isDoubtful && confidence > Self.hopelessConfidence
  }

  /// The surer of this look and one that is smoothed for woven letters.
  func withSecondLook(at photo: Bitmap, model: RecognitionModel) throws -> ReadLine {
    let box = box.padded(along: Self.lengthening * box.height, down: -Self.trim * box.height)
    let stretch = max(Self.leastStretch, stretch(forDensity: Self.roomyDensity))
    return combined(with: try ReadLine(box, of: photo, treatment: .smoothed(stretch: stretch), model: model))
  }
}
