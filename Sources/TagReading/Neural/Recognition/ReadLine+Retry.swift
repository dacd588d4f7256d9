import Imaging
import Transcript

extension ReadLine {
  private static let doubtfulProbability = 0.7
  private static let crowdedDensity = 0.7
  private static let leastConfidenceToRetry = 0.6

  /// In heights of the line: longer for a clipped first or last letter, and lower to leave out a frame or the
  /// next line.
  private static let lengthening = 0.2
  private static let trim = 0.08
  /// The share of the model's steps that the characters should fill, which leaves more room than a first reading does.
  private static let retryDensity = 0.52
  private static let leastStretch = 0.7

  /// Whether the line has a doubtful letter or crowded ones, and yet is not hopeless.
  var needsRetry: Bool {
    let isDoubtful =
      reading.lowestProbability < Self.doubtfulProbability || reading.density > Self.crowdedDensity
    return isDoubtful && confidence > Self.leastConfidenceToRetry
  }

  /// The surer of this reading and one that is smoothed for woven letters.
  func retried(on photo: Bitmap, model: RecognitionModel) throws -> ReadLine {
    let box = box.padded(along: Self.lengthening * box.height, down: -Self.trim * box.height)
    let stretch = max(Self.leastStretch, stretch(forDensity: Self.retryDensity))
    return combined(
      with: try ReadLine(box, of: photo, preprocessing: .smoothed(stretch: stretch), model: model))
  }
}
