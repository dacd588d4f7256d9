import Foundation
import Transcript

extension DetectionCrop {
  /// The most that a close-up may enlarge the photo, and the most pixels that it may give the model.
  private struct Budget {
    let scale: Double
    let area: Double

    static let full = Budget(scale: 2.5, area: 448 * 448)
    /// Faint marks are half of all that ask for a close-up, and only one in twenty turns out to be text.
    static let forFaintMarks = Budget(scale: 1.5, area: 320 * 320)
  }

  /// The height at which the model finds a line best, margins included.
  private static let bestLineHeight = 26.0
  private static let leastArea = 128.0 * 128

  /// A crop that shows a cluster and its surroundings straight, and its small print large enough to be found.
  init?(closeUpOf cluster: TextCluster, within frame: TextBox) {
    let window = cluster.bounds.padded(by: cluster.margin).cropped(to: frame)
    guard window.area > 1 else { return nil }
    let budget = cluster.isFaint ? Budget.forFaintMarks : .full
    let scale = min(Self.bestLineHeight / cluster.smallPrintHeight, budget.scale)
    let area = window.area * pow(scale, 2)
    self.init(window: window, area: min(max(area, Self.leastArea), budget.area))
  }
}
