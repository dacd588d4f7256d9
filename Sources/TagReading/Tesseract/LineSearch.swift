/// Reads a photo's candidate lines, likeliest first, until a fixed amount of work is spent.
struct LineSearch {
  /// In the units of `BandReader.work`.
  private static let budget = 5000
  private static let budgetForFurtherLooks = 4000
  private static let mostWaste = 900
  /// A confidence that fabric reaches.
  private static let hopeless = 0.42

  private(set) var reader: BandReader
  private(set) var attempts: [Attempt] = []
  private var compass = Compass()
  /// The work spent on hopeless readings.
  private var waste = 0

  init(reader: BandReader) {
    self.reader = reader
    let pyramid = reader.pyramid
    // Most of the pixels are in the finest levels, which only the smallest print needs.
    let fine = pyramid.levels.prefix { max($0.bitmap.width, $0.bitmap.height) > 1250 }
    read(LineFinder.candidates(at: pyramid.levels.dropFirst(fine.count), of: pyramid))
    let smallest = attempts.filter(\.reading.isText).map(\.band.height).min() ?? 0
    read(LineFinder.candidates(at: fine.filter { smallest < 16 * $0.scale }, of: pyramid))
  }

  private mutating func read(_ candidates: [Candidate]) {
    var queue = ReadingQueue(candidates)
    for attempt in attempts { queue.account(for: attempt) }
    while reader.work < Self.budget, let entry = queue.next(by: compass) {
      guard entry.looks > 0 || entry.score >= 0 || isWorthAChance(entry.band) else { continue }
      let before = reader.work
      guard let attempt = entry.looks == 0 ? firstLook(at: entry) : anotherLook(at: entry) else { continue }
      if entry.score < 0, attempt.reading.confidence < Self.hopeless { waste += reader.work - before }
      let reading = attempt.reading
      attempts.append(attempt)
      queue.account(for: attempt)
      if reading.isText { compass.vote(for: attempt.band, weight: reading.evidence) }
      let isPromising = reading.length >= 3 && (reading.confidence > Self.hopeless || entry.score > 0)
      if isPromising, !reading.isSure, entry.looks + 1 < StripStyle.looks.count {
        // Every likely line gets its first look before any gets a second.
        queue.add(
          .init(
            band: attempt.band, score: min(entry.score + 1, -0.5) - Double(entry.looks) * 1.5,
            looks: entry.looks + 1))
      }
    }
  }

  /// Once there is text, only so much may be wasted on unlikely bands, and less on those far from it.
  private func isWorthAChance(_ band: Band) -> Bool {
    let distances = attempts.filter(\.reading.isText).map { $0.band.distance(to: band.center) }
    return distances.min().map { waste < ($0 < 15 ? Self.mostWaste : Self.mostWaste / 3) } ?? true
  }

  /// Reads the whole line through an entry's band or, if that has been tried, the band alone.
  private mutating func firstLook(at entry: ReadingQueue.Entry) -> Attempt? {
    let seed = compass.oriented(entry.band)
    let line = LineFollower.line(through: seed, in: reader.pyramid).refitted(in: reader.pyramid)
    guard let band = [line, seed].first(where: { band in !attempts.contains { $0.band.matches(band) } })
    else { return nil }
    if entry.score < 0, band.width > 12 * band.height {
      // Seams and hems make long chains, so a piece is tasted first.
      var piece = band
      piece.width = 4 * band.height
      if reader.line(piece, style: StripStyle.looks[0]).reading.confidence < Self.hopeless {
        return Attempt(band: band, reading: Reading())
      }
    }
    let forward = reader.line(band, style: StripStyle.looks[0])
    guard !forward.reading.isSure, compass.isUnsure(of: band), entry.score > -1.5,
      band.width > 2 * band.height
    else { return forward }
    let backward = reader.line(band.flipped, style: StripStyle.looks[0])
    let lead = backward.reading.evidence - forward.reading.evidence
    if lead > 1, backward.reading.confidence > 0.6 { return backward }
    if forward.reading.confidence > 0.5 { compass.vote(for: band, weight: -lead / 2) }
    return forward
  }

  private mutating func anotherLook(at entry: ReadingQueue.Entry) -> Attempt? {
    guard reader.work < Self.budgetForFurtherLooks else { return nil }
    let band = compass.isUnsure(of: entry.band) ? entry.band : compass.oriented(entry.band)
    return reader.line(band, style: StripStyle.looks[entry.looks])
  }
}
