import Imaging

/// Reads the wordmarks (a brand in heavy type) and lone letters (a size "M") around the lines that a
/// `LineSearch` found.
struct MarkSearch {
  /// A line shows where the tag is if it has this confidence and so many letters.
  private static let neighbourConfidence = 0.55
  private static let neighbourLength = 4
  /// Without such a line, one is assumed across the middle, this wide and high in sides of the photo.
  private static let assumedWidth = 0.7
  private static let assumedHeight = 1.0 / 45

  private static let mostWordmarks = 3
  /// The score below which a blob is too faint, thin or far away to be a wordmark.
  private static let leastWordmarkScore = 5.5
  /// Below this confidence, another strip style does not help.
  private static let leastConfidenceToRetry = 0.45

  private static let mostLoneLetters = 7
  /// Lone letters that were read with this confidence need no reading in a box that is much the same.
  private static let settledConfidence = 0.8
  private static let sameMarkWidthRatio = 0.8
  private static let sameMarkShare = 0.7

  /// A box is part of a line if this share of it lies in one, and it is less than so many times as high.
  private static let inLineShare = 0.5
  private static let inLineHeightRatio = 2.0

  private var reader: BoxReader
  /// Those of the search for lines too.
  private(set) var attempts: [Attempt]

  init(after search: LineSearch) {
    reader = search.reader
    attempts = search.attempts
    let pyramid = reader.pyramid
    let lines = attempts.filter {
      $0.reading.confidence > Self.neighbourConfidence && $0.reading.length >= Self.neighbourLength
    }
    let bestFirst = lines.sorted { $0.reading.evidence > $1.reading.evidence }
    guard let neighbourhood = Neighbourhood(of: bestFirst.map(\.box)) else {
      readWordmarks(Self.wordmarksOfWholePhoto(pyramid))
      return
    }

    readWordmarks(Wordmarks.candidates(in: neighbourhood, of: pyramid))
    // A letter of a line that went unread is not alone.
    let marks = ShortMarks.candidates(in: neighbourhood, of: pyramid).filter { mark in
      !search.unread.contains { mark.box.share(within: $0) > Self.inLineShare }
    }
    readLoneLetters(marks)
  }

  private static func wordmarksOfWholePhoto(_ pyramid: Pyramid) -> [Candidate] {
    let size = pyramid.size
    let line = TurnedRectangle(
      center: size / 2, width: assumedWidth * size.x, height: assumedHeight * size.max())
    let neighbourhoods = Polarity.allCases.compactMap {
      Neighbourhood(of: [LineBox(rectangle: line, polarity: $0)])
    }
    let candidates = neighbourhoods.flatMap { Wordmarks.candidates(in: $0, of: pyramid) }
    return candidates.sorted { $0.score > $1.score }
  }

  private mutating func readWordmarks(_ candidates: [Candidate]) {
    let unread = candidates.filter { $0.score > Self.leastWordmarkScore && !isInLine($0.box, that: \.isSure) }
    for candidate in unread.prefix(Self.mostWordmarks) {
      guard let box = WordmarkLetters.box(in: candidate.box, of: reader.pyramid),
        !isInLine(box, that: \.isSure)
      else { continue }
      for style in StripStyle.wordmarks {
        let attempt = reader.line(box, style: style)
        attempts.append(attempt)
        if attempt.reading.isSure || attempt.reading.confidence < Self.leastConfidenceToRetry { break }
      }
    }
  }

  private mutating func readLoneLetters(_ marks: [Candidate]) {
    var remaining = Self.mostLoneLetters
    for mark in marks where remaining > 0 {
      if isInLine(mark.box, that: \.isText) || isSettled(mark.box) { continue }
      remaining -= 1
      if let attempt = reader.loneLetters(mark.box) { attempts.append(attempt) }
    }
  }

  private func isSettled(_ mark: LineBox) -> Bool {
    attempts.contains { attempt in
      guard attempt.isLoneLetters, attempt.reading.confidence > Self.settledConfidence else { return false }
      return attempt.box.width > Self.sameMarkWidthRatio * mark.width
        && mark.share(within: attempt.box) > Self.sameMarkShare
    }
  }

  private func isInLine(_ box: LineBox, that isGood: (Reading) -> Bool) -> Bool {
    attempts.contains { line in
      box.share(within: line.box) > Self.inLineShare && box.height < Self.inLineHeightRatio * line.box.height
        && isGood(line.reading)
    }
  }
}
