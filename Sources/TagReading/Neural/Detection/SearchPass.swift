import Transcript

/// A way to search a whole photo, in the order in which they are tried while little has been read.
enum SearchPass: CaseIterable {
  case coarse
  case fine
  /// Four overlapping quarters, for a tag that is a speck in a large photo.
  case quarters
  /// The detection model overlooks steeply tilted text.
  case diagonal

  /// The pixels that the detection model is given for a window.
  static let coarseArea = 384.0 * 384
  static let fineArea = 704.0 * 704
  private static let quarterArea = 576.0 * 576

  /// In the units of `ReadLine.weightedEvidence`: about a short brand name, and less than any word.
  private static let littleText = 8.0
  private static let noText = 3.0
  /// Photos no larger than these hold nothing that the pass before could not see.
  private static let leastAreaForFine = 500.0 * 500
  private static let leastAreaForQuarters = 1600.0 * 1600
  /// The share of each side that a quarter covers.
  private static let quarterShare = 0.55

  /// Whether a photo of this size may hold more text than the `weightedEvidence` read so far.
  func isWorthMaking(of frame: TextBox, weightedEvidence: Double) -> Bool {
    switch self {
    case .coarse: true
    case .fine: weightedEvidence < Self.littleText && frame.area > Self.leastAreaForFine
    case .quarters: weightedEvidence < Self.littleText && frame.area > Self.leastAreaForQuarters
    case .diagonal: weightedEvidence < Self.noText
    }
  }

  func crops(on frame: TextBox) -> [DetectionCrop] {
    switch self {
    case .coarse:
      return [DetectionCrop(window: frame, area: Self.coarseArea)]
    case .fine:
      return [DetectionCrop(window: frame, area: Self.fineArea, removesShading: true)]
    case .quarters:
      let width = Self.quarterShare * frame.width
      let height = Self.quarterShare * frame.height
      return frame.padded(along: -width / 2, down: -height / 2).corners.map { center in
        DetectionCrop(
          window: TextBox(center: center, width: width, height: height), area: Self.quarterArea,
          removesShading: true)
      }
    case .diagonal:
      return [DetectionCrop(window: TextBox(around: frame.corners, angle: .pi / 4), area: Self.coarseArea)]
    }
  }
}
