/// The bands that wait to be read, which each reading reorders.
struct ReadingQueue {
  struct Entry {
    var band: Band
    var score: Double
    /// The number of looks that this very band has had.
    var looks = 0
  }

  /// Below these log-odds a band is not worth reading.
  private static let lowestScore = -3.0
  /// What a candidate loses each time that a doubtful reading covers it.
  private static let demotion = 1.5
  private static let capacity = 600

  private var entries: [Entry]

  init(_ candidates: [Candidate]) {
    entries = candidates.filter { $0.score > Self.lowestScore }.sorted { $0.score > $1.score }
      .prefix(Self.capacity).map { Entry(band: $0.band, score: $0.score) }
  }

  /// Removes the likeliest entry, given what is known of the text's direction.
  mutating func next(by compass: Compass) -> Entry? {
    let scores = entries.map { $0.score - compass.penalty(for: $0.band) }
    guard let best = scores.indices.max(by: { scores[$0] < scores[$1] }), scores[best] > Self.lowestScore
    else { return nil }
    return entries.remove(at: best)
  }

  mutating func add(_ entry: Entry) { entries.append(entry) }

  /// Drops or demotes the entries that an attempt has covered.
  mutating func account(for attempt: Attempt) {
    let (band, isSure, isText) = (attempt.band, attempt.reading.isSure, attempt.reading.isText)
    entries = entries.compactMap { entry in
      let share = entry.band.share(within: band)
      guard share > 0.4, entry.band.height < 2.5 * band.height else { return entry }
      let runsAcross = abs(entry.band.agreement(with: band.heading)) < 0.95
      if runsAcross { return isText ? nil : entry }
      guard share > 0.85 else { return entry }
      if isSure { return nil }
      return entry.looks > 0 ? entry : Entry(band: entry.band, score: entry.score - Self.demotion)
    }
  }
}
