import Transcript

/// The best readings so far, of which no two overlap: non-maximum suppression, a line at a time.
struct BestLines {
  private(set) var lines: [ReadLine] = []

  private static let lowestConfidence = 0.5
  /// Lone words replace the line that they stand in if they are worth this share of it.
  private static let shareToSplit = 0.6
  /// A box is read already if this share of it lies within sure lines.
  private static let coveredShare = 0.85
  /// Several lines that are worth more than this make a block.
  private static let leastBlockEvidence = 10.0
  private static let longestRowOfSizes = 12

  /// Keeps a line if it is worth more than all those that it lies over.
  mutating func offer(_ line: ReadLine) {
    let overlapping = lines.filter(line.overlaps)
    guard line.confidence > Self.lowestConfidence, line.weightedEvidence > overlapping.weightedEvidence else {
      return
    }
    lines.removeAll(where: line.overlaps)
    lines.append(line)
  }

  /// Adds words that stand alone, and takes apart the doubtful lines that they account for.
  mutating func offer(loneWords words: [ReadLine]) {
    let whole = lines.filter { line in
      let inside = words.filter { line.box.holds($0.box.center) }
      return inside.weightedEvidence < Self.shareToSplit * line.weightedEvidence
    }
    lines = whole
    for word in words where !whole.contains(where: { $0.box.holds(word.box.center) }) { offer(word) }
  }

  /// Whether reading `box` could add anything: it is neither read for sure nor a block of several lines.
  func hasRoom(for box: TextBox) -> Bool {
    let inside = lines.filter { box.holds($0.letters.center) }
    let isBlock = inside.count > 1 && inside.weightedEvidence > Self.leastBlockEvidence
    guard !isBlock else { return false }

    let sure = lines.filter { $0.isSure && !$0.box.isMuchTaller(than: box) }.map(\.box)
    return box.padded(along: -box.height / 4, down: 0).share(within: sure) < Self.coveredShare
  }

  /// Whether `point` lies in a line that is too long or too sure to be a row of sizes read as one word.
  func hasSettled(_ point: TextBox.Point) -> Bool {
    lines.contains { line in
      let isLong = line.reading.length > Self.longestRowOfSizes
      let isSureWord = line.isSure && !line.isSparse
      return line.box.holds(point) && (isLong || isSureWord)
    }
  }
}
