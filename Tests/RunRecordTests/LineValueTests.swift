import Foundation
import TagPipeline
import TestSupport
import Testing

@testable import RunRecord

/// The quick reader and writer must give what Foundation gives, or stand aside.
struct LineValueTests {
  private static let pieces = [
    "a", "Z", "_", " ", "é", "e\u{301}", "中", "😀", "/", "\"", "\\", "\n", "\u{1}", "}", "]", "\u{FFFD}",
    "\u{7F}",
  ]
  private static let numbers = [0, 1, 20, 0.1, 52.81243569983211, 1e-7, 123_456_789_012.5, 1.0 / 3]

  private var random = TestRandom(seed: 1)

  private mutating func text() -> String {
    (0..<Int.random(in: 0...4, using: &random)).map { _ in random.pick(Self.pieces) }.joined()
  }

  private mutating func maybe<Value>(_ value: Value) -> Value? { random.chance(0.6) ? value : nil }

  private mutating func record() -> SampleRecord {
    var record = SampleRecord(id: text(), position: Int.random(in: 0...99_999, using: &random))
    let texts: [WritableKeyPath<SampleRecord, String?>] = [
      \.group, \.split, \.photoDigest, \.device, \.garmentLabel, \.error, \.style, \.garment,
    ]
    for path in texts { record[keyPath: path] = maybe(text()) }
    for path in [\SampleRecord.photoCount, \.compCount, \.identificationScore, \.pricingScore, \.score] {
      record[keyPath: path] = maybe(Int.random(in: 0...100, using: &random))
    }
    for path in [\SampleRecord.estimate, \.rawEstimate, \.shownPrice] {
      record[keyPath: path] = maybe(
        PriceRange(low: random.pick(Self.numbers), middle: .random(in: 0...99, using: &random), high: 7))
    }
    for field in TagField.allCases {
      record.labels[field] = maybe(FieldLabel(random.pick([text(), "none", "a|b"])) { $0.uppercased() })
      record.answers[field] = maybe(FieldAnswer(text: text(), key: text()))
    }
    for name in ["brand", "brand_source", "Zone", "été", "b10", "b2"] {
      record.slices[name] = maybe(text())
      record.signals[name] = maybe(random.pick(Self.numbers))
      if random.chance(0.2) { record.pricingFactors[name] = random.pick(Self.numbers) }
    }
    record.salePrice = maybe(random.pick(Self.numbers))
    record.expectedProfit = maybe(random.pick(Self.numbers))
    record.cost = maybe(random.pick(Self.numbers))
    record.sellThrough = maybe(random.pick(Self.numbers))
    record.light = maybe(random.pick(Light.allCases))
    record.platform = maybe(text())
    record.isBrandPrinted = random.chance(0.5)
    record.isEligibleForHigh = random.chance(0.5)
    record.isBrandListed = maybe(random.chance(0.5))
    record.isEligibilityGiven = maybe(true)
    record.state = maybe(random.pick(Appraisal.State.allCases))
    record.match = maybe(random.pick(CompMatch.allCases))
    record.priceBasis = maybe(random.pick(PriceBasis.allCases))
    record.band = maybe(random.pick(Band.allCases))
    record.failure = maybe(random.pick(FailureCause.allCases))
    record.acceptedLabels = maybe([])
    record.unknownNumbers = maybe([text(), text()])
    record.tagPhotos = maybe([text()]) ?? []
    record.lostPhotos = maybe([text()]) ?? []
    record.omitted = maybe(OmittedAnswers())
    record.instrumentation = maybe(Instrumentation(latencyMilliseconds: 3.5, saved: true))
    record.withSecondTagPhoto = maybe(OtherAnswers(answers: record.answers, band: .low))
    return record
  }

  private func read(_ line: Data, repeats: RepeatedValues = RepeatedValues()) throws -> SampleRecord {
    try line.withUnsafeBytes { try LineScanner.value(in: $0, repeats: repeats) }
  }

  private mutating func observations() -> StoredObservations {
    let box = TextBox(center: .init(x: 1, y: -2.5), width: 3, height: 4)
    let photographed = TextLine(
      text: text(), confidence: random.pick(Self.numbers), box: maybe(box), characterConfidences: [0, 99],
      alternatives: [TextLine.Alternative(text: text(), confidence: 0.5)])
    let size = maybe(PhotoSize(width: 640, height: 480))
    let transcript = Transcript(lines: [TextLine(text: text()), photographed], photoSize: size)
    let photo = StoredPhoto(
      name: text(), digest: nil, observation: PhotoObservation(transcript: transcript), error: nil)
    return StoredObservations(transcript: maybe(transcript), photos: maybe([photo]) ?? [])
  }

  @Test mutating func recordsAreWrittenAndReadAsFoundationDoes() throws {
    let repeats = RepeatedValues()
    for _ in 0..<300 {
      let record = record()
      let seen = observations()
      let line = try StoredJSON.line(StoredSample(record: record, observations: seen))
      #expect(
        try String(decoding: record.line(with: seen), as: UTF8.self) == String(decoding: line, as: UTF8.self))
      #expect(try read(line.dropLast(), repeats: repeats) == record)
    }
  }

  @Test mutating func aDamagedLineIsNeverReadAsSomethingElse() throws {
    let replacements = Array(#"{}[]",:\-+.e0 9tn"#.utf8) + [0, 0xC3, 0xFF]
    for _ in 0..<60 {
      let whole = Data(try record().line().dropLast())
      for _ in 0..<50 {
        var line = whole
        let place = Int.random(in: line.indices, using: &random)
        switch Int.random(in: 0..<3, using: &random) {
        case 0: line[place] = random.pick(replacements)
        case 1: line.remove(at: place)
        default: line = line.prefix(place)
        }
        guard let quick = try? read(line) else { continue }
        #expect(
          quick == (try? StoredJSON.decode(SampleRecord.self, from: line)),
          "\(String(decoding: line, as: UTF8.self))")
      }
    }
  }

  @Test mutating func timingsAreWrittenAndReadAsFoundationDoes() throws {
    for _ in 0..<50 {
      var timing = SampleTiming(id: text())
      timing.isCached = random.chance(0.5)
      for path in [\SampleTiming.read, \.identify, \.price] {
        timing[keyPath: path] = maybe(random.pick(Self.numbers))
      }
      let line = try StoredJSON.line(timing)
      let scanned: SampleTiming = try line.dropLast().withUnsafeBytes {
        try LineScanner.value(in: $0, repeats: RepeatedValues())
      }
      #expect(try timing.line() == line)
      #expect(scanned == timing)
    }
  }

  @Test func aNumberThatJSONCannotHoldIsRefused() {
    var record = SampleRecord(id: "a")
    record.salePrice = .nan
    #expect(throws: EncodingError.self) { try record.line() }
  }

  /// A new property of these types needs a line in `read(from:)` and `write(to:)`, and in the values made above.
  @Test func everyPropertyIsWritten() {
    func properties(of value: Any) -> Int { Mirror(reflecting: value).children.count }
    let transcript = StoredTranscript(Transcript(text: "a"))
    #expect(properties(of: SampleRecord(id: "")) == 49)
    #expect(properties(of: SampleTiming(id: "")) == 5)
    #expect(properties(of: PriceRange(low: 1, middle: 2, high: 3)) == 3)
    #expect(properties(of: FieldAnswer(text: "", key: "")) == 2)
    #expect(properties(of: FieldLabel("") { $0 }) == 3)
    #expect(properties(of: StoredObservations()) == 2)
    #expect(properties(of: transcript) == 3)
    #expect(properties(of: transcript.lines[0]) == 5)
  }
}
