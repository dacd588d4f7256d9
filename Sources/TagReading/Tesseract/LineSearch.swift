/// Reads a photo's candidate lines, likeliest first, until a fixed amount of work is spent.
struct LineSearch {
  // In the units of `BoxReader.work`.
  private static let firstBudget = 5000
  /// Lines that are read confidently at the first attempt raise the budget by what they cost, up to this.
  private static let largestBudget = 12_000
  private static let retryBudget = 4000
  /// What may be spent on unlikely boxes that turn out to be fabric, near text and far from it.
  private static let mostWasteNearText = 600
  private static let mostWasteElsewhere = 200

  // Confidences.
  /// Bare fabric reads with up to this confidence.
  private static let fabricConfidence = 0.42
  /// Upside-down print reads with a confidence in this range.
  private static let upsideDownConfidences = 0.3..<0.8
  private static let leastFlippedConfidence = 0.6
  private static let leastVotingConfidence = 0.5

  // Scores, which are the log-odds that a box is text.
  /// Above this a box is surely print, so a poor reading of it may be upside down.
  private static let surePrintScore = 3.0
  /// Below this a box is read one way only.
  private static let leastScoreToFlip = -1.5
  /// What a box gains for a promising reading, and loses for each retry that it has had.
  private static let retryBonus = 1.0
  private static let retryPenalty = 1.5
  /// Below 0, so that every likely line gets its first attempt before any gets a second.
  private static let highestRetryScore = -0.5

  // In heights of a box.
  private static let nearTextDistance = 15.0
  private static let seamAspect = 12.0
  private static let seamProbeAspect = 4.0
  private static let leastAspectToFlip = 2.0

  /// How much more `Reading.evidence` a flipped reading needs than the forward one.
  private static let evidenceMarginToFlip = 1.0
  /// Levels longer than this hold most of the pixels, and are searched only for small print.
  private static let longestCoarseSide = 1250
  /// Print is small at a level if it is fewer pixels high than this.
  private static let smallPrintHeight = 16.0

  private(set) var reader: BoxReader
  private(set) var attempts: [Attempt] = []
  /// The likely lines that the budget did not reach.
  private(set) var unread: [LineBox] = []
  private var direction = ReadingDirection()
  /// The work spent on unlikely boxes that turned out to be fabric.
  private var waste = 0
  private var budget = Self.firstBudget
  /// Once the direction is settled, poor lines are tried upside down until that has failed this many times.
  private var failedFlipsAllowed = 2

  init(reader: BoxReader) {
    self.reader = reader
    let pyramid = reader.pyramid
    let fine = pyramid.levels.prefix { max($0.bitmap.width, $0.bitmap.height) > Self.longestCoarseSide }
    read(LineFinder.candidates(at: pyramid.levels.dropFirst(fine.count), of: pyramid))

    let smallestText = textBoxes.map(\.height).min() ?? 0
    let needed = fine.filter { smallestText < Self.smallPrintHeight * $0.scale }
    read(LineFinder.candidates(at: needed, of: pyramid))
  }

  private var textBoxes: [LineBox] { attempts.filter(\.reading.isText).map(\.box) }

  private mutating func read(_ candidates: [Candidate]) {
    var queue = ReadingQueue(candidates)
    for attempt in attempts { queue.account(for: attempt) }
    while reader.work < budget, let entry = queue.next(by: direction) {
      guard entry.attemptCount > 0 || entry.score >= 0 || isWithinWasteBudget(entry.box) else { continue }
      let workBefore = reader.work
      guard let attempt = entry.attemptCount == 0 ? firstAttempt(at: entry) : retry(at: entry) else {
        continue
      }

      record(attempt, of: entry, cost: reader.work - workBefore)
      queue.account(for: attempt)
      if let again = Self.entryForRetry(after: attempt, of: entry) { queue.add(again) }
    }
    unread += queue.likelyBoxes
  }

  private mutating func record(_ attempt: Attempt, of entry: ReadingQueue.Entry, cost: Int) {
    let reading = attempt.reading
    attempts.append(attempt)
    if entry.score < 0, reading.confidence < Self.fabricConfidence { waste += cost }
    if reading.isSure, entry.attemptCount == 0 { budget = min(Self.largestBudget, budget + cost) }
    if reading.isText, !direction.opposes(attempt.box) {
      direction.vote(for: attempt.box, weight: reading.evidence)
    }
  }

  /// `nil` unless the reading is doubtful but promising, and a strip style is left to try.
  private static func entryForRetry(after attempt: Attempt, of entry: ReadingQueue.Entry)
    -> ReadingQueue.Entry?
  {
    let reading = attempt.reading
    let isPromising =
      reading.length >= Reading.shortestLine && (reading.confidence > fabricConfidence || entry.score > 0)
    guard isPromising, !reading.isSure, entry.attemptCount + 1 < StripStyle.lines.count else { return nil }
    let score = min(entry.score + retryBonus, highestRetryScore) - Double(entry.attemptCount) * retryPenalty
    return ReadingQueue.Entry(box: attempt.box, score: score, attemptCount: entry.attemptCount + 1)
  }

  /// Once there is text, only so much may be wasted on unlikely boxes, and less on those far from it.
  private func isWithinWasteBudget(_ box: LineBox) -> Bool {
    guard let distance = textBoxes.map({ $0.distance(to: box.center) }).min() else { return true }
    return waste < (distance < Self.nearTextDistance ? Self.mostWasteNearText : Self.mostWasteElsewhere)
  }

  /// Reads the whole line through an entry's box or, if that has been tried, the box alone.
  private mutating func firstAttempt(at entry: ReadingQueue.Entry) -> Attempt? {
    let seed = direction.oriented(entry.box)
    let line = LineFollower.line(through: seed, in: reader.pyramid).refitted(in: reader.pyramid)
    guard let box = [line, seed].first(where: isUntried) else { return nil }
    if entry.score < 0, isSeam(box) { return Attempt(box: box, reading: Reading()) }

    let forward = reader.line(box)
    if direction.isUnsure(of: box) { return tryingBothDirections(forward, score: entry.score) }
    return tryingUpsideDown(forward, score: entry.score)
  }

  private func isUntried(_ box: LineBox) -> Bool { !attempts.contains { $0.box.matches(box) } }

  /// Seams and hems make long chains, so a piece of a long box is read first.
  private mutating func isSeam(_ box: LineBox) -> Bool {
    guard box.width > Self.seamAspect * box.height else { return false }
    return reader.line(box.middle(aspect: Self.seamProbeAspect)).reading.confidence < Self.fabricConfidence
  }

  /// While the direction is unknown, a doubtful line is also read from its other end.
  private mutating func tryingBothDirections(_ forward: Attempt, score: Double) -> Attempt {
    let box = forward.box
    let isLongEnough = box.width > Self.leastAspectToFlip * box.height
    let mayBeUpsideDown = Self.upsideDownConfidences.contains(forward.reading.confidence)
    guard score > Self.leastScoreToFlip, isLongEnough, mayBeUpsideDown else { return forward }

    let flipped = reader.line(box.flipped)
    let margin = flipped.reading.evidence - forward.reading.evidence
    if margin > Self.evidenceMarginToFlip, flipped.reading.confidence > Self.leastFlippedConfidence {
      return flipped
    }
    if forward.reading.confidence > Self.leastVotingConfidence {
      direction.vote(for: box, weight: -margin / 2)
    }
    return forward
  }

  /// A label that is folded or sewn as a loop shows some of its lines upside down.
  private mutating func tryingUpsideDown(_ forward: Attempt, score: Double) -> Attempt {
    let isPoor = forward.reading.confidence < Self.upsideDownConfidences.upperBound
    let isSurelyPrint = score > Self.surePrintScore
    guard isSurelyPrint, isPoor, failedFlipsAllowed > 0 else { return forward }

    let flipped = reader.line(forward.box.flipped)
    if flipped.reading.isSure { return flipped }
    failedFlipsAllowed -= 1
    return forward
  }

  private mutating func retry(at entry: ReadingQueue.Entry) -> Attempt? {
    guard reader.work < Self.retryBudget else { return nil }
    let box = direction.isUnsure(of: entry.box) ? entry.box : direction.oriented(entry.box)
    return reader.line(box, style: StripStyle.lines[entry.attemptCount])
  }
}
