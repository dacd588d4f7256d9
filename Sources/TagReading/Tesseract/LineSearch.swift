import Foundation
import Transcript

/// Reads a photo's candidates, likeliest first, until a fixed amount of work is spent.
struct LineSearch {
  private struct Attempt {
    var band: Band
    var reading: Reading
  }

  private let pyramid: Pyramid
  private let tesseract: TesseractHandle
  private var attempts: [Attempt] = []
  /// In pixel columns of strips, which is what Tesseract's time depends on.
  private var budget = Int(knob("budget", 8000))

  init(pyramid: Pyramid, tesseract: TesseractHandle) {
    self.pyramid = pyramid
    self.tesseract = tesseract
  }

  mutating func run() -> [TextLine] {
    var direction = SIMD2<Double>(1, 0)
    for candidate in LineFinder(pyramid).candidates where budget > 0 && candidate.score > knob("min", 1) {
      var band = candidate.band
      let earlier = attempts.filter { band.share(within: $0.band) > 0.85 }
      if earlier.count >= 3 || earlier.contains(where: { $0.reading.confidence > 0.9 && $0.reading.length >= 3 }) { continue }
      if (band.heading * direction).sum() < 0 { band = band.flipped }
      var best = read(band, candidate)
      if best.reading.confidence < 0.85, (direction * direction).sum() < 100 {
        let other = read(band.flipped, candidate)
        if other.reading.evidence > best.reading.evidence + 1 { best = other }
      }
      if best.reading.confidence > 0.85 { direction += best.band.heading * best.reading.evidence }
      attempts.append(best)
    }
    var kept: [Attempt] = []
    for attempt in attempts.sorted(by: { $0.reading.evidence > $1.reading.evidence }) where attempt.reading.evidence > 1 {
      if !kept.contains(where: { attempt.band.share(within: $0.band) > 0.4 }) { kept.append(attempt) }
    }
    return kept.map {
      TextLine(
        text: $0.reading.text, confidence: $0.reading.confidence, box: $0.band.box,
        characterConfidences: $0.reading.symbols.map { Int(($0.confidence * 100).rounded()) })
    }
  }

  private mutating func read(_ band: Band, _ candidate: Candidate) -> Attempt {
    let strip = Strip.cut(band, from: pyramid, style: StripStyle())
    budget -= strip.width + 30
    let reading = tesseract.read(strip)
    trace?(strip, String(format: "%@ |%.2f s%.1f %.0f° %@", reading.text, reading.confidence, candidate.score, band.angle * 57.3, candidate.note))
    return Attempt(band: band, reading: reading)
  }
}
