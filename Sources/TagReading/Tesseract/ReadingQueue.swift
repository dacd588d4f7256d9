/// A priority queue of the boxes that wait to be read. Each reading demotes or drops those that it covers.
struct ReadingQueue {
  struct Entry {
    var box: LineBox
    /// The log-odds that reading it gives text.
    var score: Double
    /// How often this very box has been read.
    var attemptCount = 0
  }

  /// Below these log-odds a box is not worth reading.
  private static let lowestScore = -3.0
  /// What a candidate loses each time that a doubtful reading covers it.
  private static let demotion = 1.5
  private static let capacity = 600

  /// Shares of an entry's box that an attempt covers.
  private static let touchedShare = 0.4
  private static let coveredShare = 0.85
  /// An entry this many times as high as an attempt is other text than that.
  private static let otherTextHeightRatio = 2.5
  /// The cosine of the widest angle between two boxes of one line.
  private static let parallelCosine = 0.95

  private var entries: [Entry]

  init(_ candidates: [Candidate]) {
    let ranked = candidates.filter { $0.score > Self.lowestScore }.sorted { $0.score > $1.score }
    entries = ranked.prefix(Self.capacity).map { Entry(box: $0.box, score: $0.score) }
  }

  /// Removes the likeliest entry, given what is known of the text's direction.
  mutating func next(by direction: ReadingDirection) -> Entry? {
    let scores = entries.map { $0.score - direction.penalty(for: $0.box) }
    guard let best = scores.indices.max(by: { scores[$0] < scores[$1] }), scores[best] > Self.lowestScore
    else { return nil }
    return entries.remove(at: best)
  }

  /// The boxes that are more likely text than not, and have not been read.
  var likelyBoxes: [LineBox] { entries.filter { $0.attemptCount == 0 && $0.score > 0 }.map(\.box) }

  mutating func add(_ entry: Entry) { entries.append(entry) }

  /// Drops or demotes the entries that an attempt has covered.
  mutating func account(for attempt: Attempt) {
    entries = entries.compactMap { Self.updated($0, after: attempt) }
  }

  private static func updated(_ entry: Entry, after attempt: Attempt) -> Entry? {
    let share = entry.box.share(within: attempt.box)
    guard share > touchedShare, entry.box.height < otherTextHeightRatio * attempt.box.height else {
      return entry
    }

    let runsAcross = abs(entry.box.agreement(with: attempt.box.heading)) < parallelCosine
    if runsAcross { return attempt.reading.isText ? nil : entry }
    guard share > coveredShare else { return entry }
    if attempt.reading.isSure { return nil }
    return entry.attemptCount > 0 ? entry : Entry(box: entry.box, score: entry.score - demotion)
  }
}
