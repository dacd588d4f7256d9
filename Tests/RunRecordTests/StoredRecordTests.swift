import Foundation
import TagPipeline
import TestSupport
import Testing

@testable import RunRecord

struct StoredRecordTests {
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

  /// There are more records than one worker takes at a time.
  @Test mutating func recordsAreReadBackWholeAndInOrder() throws {
    let scratch = try Scratch()
    let samples = (0..<1200).map { _ in StoredSample(record: record(), observations: observations()) }
    let lines = try samples.map { try $0.record.line(with: $0.observations) }
    try scratch.write(Data(lines.joined()), to: "records.jsonl")

    let file = StoredFile(scratch["records.jsonl"])
    #expect(try file.lines(SampleRecord.self) == samples.map(\.record))
    #expect(
      try file.lines(StoredObservations.self, at: [700, 3]) == [700, 3].map { samples[$0].observations })
  }

  @Test mutating func aDamagedLineIsReadAsFoundationReadsItOrRefused() throws {
    let replacements = Array(#"{}[]",:\-+.e0 9tn"#.utf8) + [0, 0xC3, 0xFF]
    let decoder = LineDecoder()
    var stillRead = 0
    for _ in 0..<30 {
      let whole = try record().line()
      for _ in 0..<50 {
        var line = whole
        let index = Int.random(in: line.indices, using: &random)
        if random.chance(0.7) { line[index] = random.pick(replacements) } else { line.remove(at: index) }
        guard let read = try? line.withUnsafeBytes({ try decoder.decode(SampleRecord.self, from: $0) }),
          let expected = try? StoredJSON.decode(SampleRecord.self, from: line)
        else { continue }
        #expect(read == expected)
        stillRead += 1
      }
    }
    #expect(stillRead > 100)
  }

  @Test(arguments: [
    (#""position":0"#, #""position":0.5"#, "position"), (#""id":"a""#, #""id":7"#, "id"),
    (#""id":"a""#, #""name":"a""#, "id"),
    (#""labels":{}"#, #""labels":{"size":{"text":"M"}}"#, "labels.size.keys"),
    (#""labels":{}"#, #""labels":{},"band":"sure""#, "band"),
  ])
  func aWrongMemberIsNamed(written: String, damaged: String, path: String) throws {
    let scratch = try Scratch()
    let line = try String(decoding: SampleRecord(id: "a").line(), as: UTF8.self)
    let file = StoredFile(
      try scratch.write(line + line.replacing(written, with: damaged), to: "records.jsonl"))
    #expect { try file.lines(SampleRecord.self) } throws: {
      "\($0)".contains("row 2: the run is damaged: \"\(path)\" is missing or wrong")
    }
  }

  @Test mutating func foundationReadsTheLinesAndEqualRecordsGiveEqualBytes() throws {
    for _ in 0..<100 {
      let (record, seen) = (record(), observations())
      let line = try record.line(with: seen)
      let read = try StoredJSON.decode(StoredSample.self, from: line)
      #expect(read.record == record)
      #expect(read.observations == seen)
      #expect(try read.record.line(with: read.observations) == line)
    }
  }

  @Test func aNumberThatJSONCannotHoldIsRefused() {
    var record = SampleRecord(id: "a")
    record.salePrice = .nan
    #expect(throws: EncodingError.self) { try record.line() }
  }
}
