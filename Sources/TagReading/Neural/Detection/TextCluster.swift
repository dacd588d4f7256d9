import Transcript

/// Regions that stand near each other, as the lines of one tag do.
struct TextCluster {
  private static let leastWeight = 0.15
  private static let faintScore = 0.5
  private static let longestCountedAspect = 8.0

  private static let mostLinesOfAHeading = 2
  private static let headingToSmallPrint = 2.5

  /// How far the lines of one tag may stand apart, in their heights.
  private static let reach = 3.0
  private static let marginShareOfWidth = 0.3
  private static let widestRatioOfHeights = 8.0

  let regions: [TextRegion]

  /// The clusters that are likely to hold text, the one with the most first.
  static func all(of regions: [TextRegion]) -> [TextCluster] {
    var groups: [[TextRegion]] = []
    for region in regions {
      let firstNear = groups.partition { group in group.contains { areNear($0, region) } }
      let joined = groups[firstNear...].flatMap { $0 } + [region]
      groups[firstNear...] = [joined]
    }
    let likely = groups.map(TextCluster.init).filter { $0.weight > leastWeight }
    return likely.sorted { $0.weight > $1.weight }
  }

  var bounds: TextBox { TextBox(around: regions.flatMap(\.box.corners), angle: regions.mainAxis) }

  /// Whether the model thinks each of the regions less likely to be text than not.
  var isFaint: Bool { regions.allSatisfy { $0.score < Self.faintScore } }

  /// The height of the smallest lines that are worth resolving.
  var smallPrintHeight: Double {
    isLoneHeading ? lowerQuartileHeight / Self.headingToSmallPrint : lowerQuartileHeight
  }

  /// How far around the cluster more of its tag may lie.
  var margin: Double {
    guard isLoneHeading else {
      return max(Self.reach * lowerQuartileHeight, Self.marginShareOfWidth * bounds.width)
    }
    let tallest = regions.map(\.box.height).max() ?? 0
    return Self.reach * tallest
  }

  /// A line or two are usually a wordmark, with small print nearby that is still unseen.
  private var isLoneHeading: Bool { regions.count <= Self.mostLinesOfAHeading }

  private var lowerQuartileHeight: Double { regions.map(\.box.height).sorted()[regions.count / 4] }

  /// How much text there is; a seam or a hem can look like one very long line, so length counts only so far.
  private var weight: Double {
    regions.reduce(0) { sum, region in
      let aspect = min(region.box.width / region.box.height, Self.longestCountedAspect)
      return sum + region.score * region.score * aspect
    }
  }

  private static func areNear(_ first: TextRegion, _ second: TextRegion) -> Bool {
    let low = min(first.box.height, second.box.height)
    let high = max(first.box.height, second.box.height)
    guard high < widestRatioOfHeights * low else { return false }

    let distance = reach * (low + high) / 2
    func reaches(_ one: TextBox, _ other: TextBox) -> Bool {
      (other.corners + [other.center]).contains(where: one.padded(by: distance).holds)
    }
    return reaches(first.box, second.box) || reaches(second.box, first.box)
  }
}
