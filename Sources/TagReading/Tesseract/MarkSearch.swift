/// Reads the wordmarks and lone letters around the lines that a `LineSearch` found.
struct MarkSearch {
  private static let mostWordmarks = Int(knob("marks", 4))
  private static let mostLoneLetters = Int(knob("lones", 8))

  private var reader: BandReader
  /// Those of the search for lines too.
  private(set) var attempts: [Attempt]

  init(after search: LineSearch) {
    (reader, attempts) = (search.reader, search.attempts)
    let lines = attempts.filter { $0.reading.confidence > 0.55 && $0.reading.length >= 4 }
      .sorted { $0.reading.evidence > $1.reading.evidence }
    if let neighbourhood = Neighbourhood(of: lines.map(\.band)) {
      readWordmarks(Wordmarks.blots(in: neighbourhood, of: reader.pyramid))
      readLoneLetters(LoneLetters.bands(in: neighbourhood, of: reader.pyramid))
    } else {
      let wholePhoto = Polarity.allCases.compactMap { Neighbourhood(of: [Band(across: reader.pyramid.size, polarity: $0)]) }
      readWordmarks(wholePhoto.flatMap { Wordmarks.blots(in: $0, of: reader.pyramid) }.sorted { $0.score > $1.score })
    }
  }

  private mutating func readWordmarks(_ blots: [Candidate]) {
    var tried: [Band] = []
    for blot in blots where tried.count < Self.mostWordmarks && !isInLine(blot.band, that: \.isSure) {
      guard let band = Wordmarks.letters(in: blot.band, of: reader.pyramid) else { tried.append(blot.band); continue }
      defer { tried.append(band) }
      for style in StripStyle.wordmarks {
        let attempt = reader.line(band, style: style)
        attempts.append(attempt)
        if attempt.reading.isSure || attempt.reading.confidence < 0.35 { break }
      }
    }
  }

  private mutating func readLoneLetters(_ marks: [Candidate]) {
    let free = marks.filter { !isInLine($0.band) { $0.isText && $0.length >= 4 } }
    for mark in free.prefix(Self.mostLoneLetters) {
      if var attempt = reader.loneLetters(mark.band) { attempt.isLone = true; attempts.append(attempt) }
    }
  }

  private func isInLine(_ band: Band, that isGood: (Reading) -> Bool) -> Bool {
    attempts.contains { band.share(within: $0.band) > 0.5 && band.height < 2 * $0.band.height && isGood($0.reading) }
  }
}

extension Band {
  /// A stand-in for a line of small print across the middle of an upright photo.
  fileprivate init(across size: SIMD2<Double>, polarity: Polarity) {
    self.init(center: size / 2, width: size.x * 0.7, height: size.max() / 45, heading: SIMD2(1, 0), polarity: polarity)
  }
}
