/// Reads a photo's candidate lines, likeliest first, until a fixed amount of work is spent.
struct LineSearch {
  // In the units of `BoxReader.work`.
  private static let firstBudget = 5000
  /// Lines that are read for sure at once raise the budget by what they cost, up to this.
  private static let largestBudget = 12_000
  private static let budgetForFurtherLooks = 4000
  /// What may be spent on unlikely boxes that turn out hopeless, near text and far from it.
  private static let mostWasteNearText = 600
  private static let mostWasteElsewhere = 200

  // Confidences.
  /// One that fabric reaches.
  private static let hopeless = 0.42
  /// Those that upside-down print gets.
  private static let upsideDown = 0.3..<0.8
  private static let believableBackward = 0.6
  private static let worthAVote = 0.5

  // Log-odds.
  /// Above these a box is print, so that a poor reading of it may be upside down.
  private static let plainlyPrint = 3.0
  /// Below these a box is read one way only.
  private static let unlikely = -1.5
  /// What a box gains for a promising reading, and loses for each further look that it has had.
  private static let worthOfPromise = 1.0
  private static let costOfALook = 1.5
  /// Below 0, so that every likely line gets its first look before any gets a second.
  private static let mostForAnotherLook = -0.5

  // In heights of a box.
  private static let nearText = 15.0
  private static let seamAspect = 12.0
  private static let tasteAspect = 4.0
  private static let leastAspectToTurn = 2.0

  /// By how many letters a backward reading must beat the forward one.
  private static let leadOfBackward = 1.0
  /// Levels longer than this hold most of the pixels, and are searched only for small print.
  private static let coarseSide = 1250
  /// Print is small at a level if it is fewer pixels high than this.
  private static let smallPrint = 16.0

  private(set) var reader: BoxReader
  private(set) var attempts: [Attempt] = []
  /// The likely lines that the budget did not reach.
  private(set) var unread: [LineBox] = []
  private var compass = Compass()
  /// The work spent on unlikely boxes that turned out hopeless.
  private var waste = 0
  private var budget = Self.firstBudget
  /// How many more poor lines may turn out no better against the direction of the rest.
  private var vainTurnsLeft = 2

  init(reader: BoxReader) {
    self.reader = reader
    let pyramid = reader.pyramid
    let fine = pyramid.levels.prefix { max($0.bitmap.width, $0.bitmap.height) > Self.coarseSide }
    read(LineFinder.candidates(at: pyramid.levels.dropFirst(fine.count), of: pyramid))

    let smallestText = textBoxes.map(\.height).min() ?? 0
    let needed = fine.filter { smallestText < Self.smallPrint * $0.scale }
    read(LineFinder.candidates(at: needed, of: pyramid))
  }

  private var textBoxes: [LineBox] { attempts.filter(\.reading.isText).map(\.box) }

  private mutating func read(_ candidates: [Candidate]) {
    var queue = ReadingQueue(candidates)
    for attempt in attempts { queue.account(for: attempt) }
    while reader.work < budget, let entry = queue.next(by: compass) {
      guard entry.looks > 0 || entry.score >= 0 || isWorthAChance(entry.box) else { continue }
      let workBefore = reader.work
      guard let attempt = entry.looks == 0 ? firstLook(at: entry) : anotherLook(at: entry) else { continue }

      record(attempt, of: entry, cost: reader.work - workBefore)
      queue.account(for: attempt)
      if let again = Self.entryForAnotherLook(after: attempt, of: entry) { queue.add(again) }
    }
    unread += queue.likelyBoxes
  }

  private mutating func record(_ attempt: Attempt, of entry: ReadingQueue.Entry, cost: Int) {
    let reading = attempt.reading
    attempts.append(attempt)
    if entry.score < 0, reading.confidence < Self.hopeless { waste += cost }
    if reading.isSure, entry.looks == 0 { budget = min(Self.largestBudget, budget + cost) }
    if reading.isText, !compass.opposes(attempt.box) {
      compass.vote(for: attempt.box, weight: reading.evidence)
    }
  }

  /// `nil` unless the reading is doubtful but promising, and a look is left.
  private static func entryForAnotherLook(after attempt: Attempt, of entry: ReadingQueue.Entry)
    -> ReadingQueue.Entry?
  {
    let reading = attempt.reading
    let isPromising =
      reading.length >= Reading.shortestLine && (reading.confidence > hopeless || entry.score > 0)
    guard isPromising, !reading.isSure, entry.looks + 1 < StripStyle.looks.count else { return nil }
    let score = min(entry.score + worthOfPromise, mostForAnotherLook) - Double(entry.looks) * costOfALook
    return ReadingQueue.Entry(box: attempt.box, score: score, looks: entry.looks + 1)
  }

  /// Once there is text, only so much may be wasted on unlikely boxes, and less on those far from it.
  private func isWorthAChance(_ box: LineBox) -> Bool {
    guard let distance = textBoxes.map({ $0.distance(to: box.center) }).min() else { return true }
    return waste < (distance < Self.nearText ? Self.mostWasteNearText : Self.mostWasteElsewhere)
  }

  /// Reads the whole line through an entry's box or, if that has been tried, the box alone.
  private mutating func firstLook(at entry: ReadingQueue.Entry) -> Attempt? {
    let seed = compass.oriented(entry.box)
    let line = LineFollower.line(through: seed, in: reader.pyramid).refitted(in: reader.pyramid)
    guard let box = [line, seed].first(where: isUntried) else { return nil }
    if entry.score < 0, isSeam(box) { return Attempt(box: box, reading: Reading()) }

    let forward = reader.line(box)
    if compass.isUnsure(of: box) { return orBackward(forward, score: entry.score) }
    return orAgainstTheRest(forward, score: entry.score)
  }

  private func isUntried(_ box: LineBox) -> Bool { !attempts.contains { $0.box.matches(box) } }

  /// Seams and hems make long chains, so a piece of a long box is read first.
  private mutating func isSeam(_ box: LineBox) -> Bool {
    guard box.width > Self.seamAspect * box.height else { return false }
    return reader.line(box.middle(aspect: Self.tasteAspect)).reading.confidence < Self.hopeless
  }

  /// While the direction is unknown, a doubtful line is also read from its other end.
  private mutating func orBackward(_ forward: Attempt, score: Double) -> Attempt {
    let box = forward.box
    let isLongEnough = box.width > Self.leastAspectToTurn * box.height
    let mayBeUpsideDown = Self.upsideDown.contains(forward.reading.confidence)
    guard score > Self.unlikely, isLongEnough, mayBeUpsideDown else { return forward }

    let backward = reader.line(box.flipped)
    let lead = backward.reading.evidence - forward.reading.evidence
    if lead > Self.leadOfBackward, backward.reading.confidence > Self.believableBackward { return backward }
    if forward.reading.confidence > Self.worthAVote { compass.vote(for: box, weight: -lead / 2) }
    return forward
  }

  /// A label that is folded or sewn as a loop shows some of its lines upside down.
  private mutating func orAgainstTheRest(_ forward: Attempt, score: Double) -> Attempt {
    let isPoor = forward.reading.confidence < Self.upsideDown.upperBound
    guard score > Self.plainlyPrint, isPoor, vainTurnsLeft > 0 else { return forward }

    let backward = reader.line(forward.box.flipped)
    if backward.reading.isSure { return backward }
    vainTurnsLeft -= 1
    return forward
  }

  private mutating func anotherLook(at entry: ReadingQueue.Entry) -> Attempt? {
    guard reader.work < Self.budgetForFurtherLooks else { return nil }
    let box = compass.isUnsure(of: entry.box) ? entry.box : compass.oriented(entry.box)
    return reader.line(box, style: StripStyle.looks[entry.looks])
  }
}
