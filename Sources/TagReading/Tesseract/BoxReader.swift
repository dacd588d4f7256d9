import Foundation
import Imaging

/// A box with what was read there.
struct Attempt {
  var box: LineBox
  var reading: Reading
  /// Whether the box was read as lone letters, the only way in which fewer than three are believed.
  var isLoneLetters = false
}

/// Reads the boxes of one photo, and counts the work.
struct BoxReader {
  /// What a call costs whatever its strip, in columns.
  private static let overhead = 20
  private static let leastLoneConfidence = 0.6
  /// The share of their confidence that lone letters keep in any case, and what is added if their repeated
  /// strip agrees.
  private static let baseConfidenceShare = 0.55
  private static let agreementConfidenceShare = 0.45

  let pyramid: Pyramid
  private let tesseract: TesseractHandle
  /// In pixel columns of strips, which Tesseract's time follows. A clock would make transcripts depend on the machine.
  private(set) var work = 0

  init(pyramid: Pyramid, tesseract: TesseractHandle) {
    self.pyramid = pyramid
    self.tesseract = tesseract
  }

  mutating func line(_ box: LineBox, style: StripStyle = StripStyle.lines[0]) -> Attempt {
    let strip = Strip(box, lettering: Lettering(of: box, in: pyramid), style: style, in: pyramid)
    return Attempt(box: box, reading: read(strip.bitmap).trimmed)
  }

  /// Reads a few capitals or digits in two contexts, since only their agreement can vouch for so little.
  ///
  /// A size "M" is drawn once as "HMH" and once as "MMM".
  mutating func loneLetters(_ box: LineBox) -> Attempt? {
    let strip = Strip(box, lettering: Lettering(), style: .loneLetters, in: pyramid)
    let flanked = read(strip.flanked).printed
    guard flanked.first?.character == Strip.flank, flanked.last?.character == Strip.flank else { return nil }

    let reading = Reading(symbols: flanked.dropFirst().dropLast())
    let couldBeSize = reading.text.allSatisfy { $0.isUppercase || $0.isNumber || "/.".contains($0) }
    guard couldBeSize, reading.length > 0, reading.confidence > Self.leastLoneConfidence else { return nil }

    let repeated = Reading(symbols: read(strip.repeated).printed)
    let repeats = min(Strip.repeats, repeated.text.uppercased().ranges(of: reading.text).count)
    let support = Double(repeats) / Double(Strip.repeats) * repeated.confidence
    let factor = Self.baseConfidenceShare + Self.agreementConfidenceShare * support
    return Attempt(box: box, reading: reading.discounted(by: factor), isLoneLetters: true)
  }

  private mutating func read(_ strip: Bitmap) -> Reading {
    work += strip.width + Self.overhead
    return tesseract.read(strip)
  }
}
