import Basics
import Foundation
import Observing
import Tables
import TestSupport
import Testing

private func read(_ text: String) throws -> ObservationFile {
  try ObservationFile(JSONFile.outline(of: Array(text.utf8), file: "phone.jsonl"), name: "phone.jsonl")
}

struct ObservationFileTests {
  private static let first = #"{"id": "a", "lines": [{"text": "} \" {"}]}"#
  private static let second = #"{"id": "b", "garment": "skirt"}"#

  @Test(arguments: [
    "\(first)\n\(second)\n", "\(first)\r\n\r\n\(second)", "\(first)\r\(second)", "[\(first), \(second)]",
    "[\n  \(first),\n  \(second)\n]\n", "\(first),\n\(second),\n",
  ])
  func readsEveryUsualLayoutAlike(text: String) throws {
    let file = try read(text)
    #expect(file.entries.map(\.id) == ["a", "b"])
    #expect(file.entries[0].content.observation.transcript?.text == "} \" {")
    #expect(file.warnings == [])
  }

  @Test(arguments: [
    ("\(first)\n\n{\"id\": \"b\", \"li", "line 3: the observation is cut short"),
    ("\(first)\r\nsaving…\n", "line 2: this is not an observation"),
    ("\(first)\n{\"id\": 'b'}\n", "line 2: this is not valid JSON"),
    ("{\"lines\": []}", "line 1: the observation has no \"id\""),
    ("[\(first),\n", "line 2: the array is cut short"),
    ("[]", "holds no observation"),
  ])
  func namesTheFileAndTheLine(text: String, words: String) throws {
    let error = try #require(throws: InputError.self) { try read(text) }
    #expect(error.description.hasPrefix("phone.jsonl"))
    #expect(error.description.contains(words))
  }

  @Test(arguments: [
    (#""lines": [{"text": "A", "score": 0.35}]"#, "confidence"),
    (#""lines": [{"text": "A", "conf": 35}]"#, "confidence"),
    (#""lines": [{"text": "A", "p": "0.35", "confidence": null}]"#, "confidence"),
    (#""lines": [{"text": "A", "confidence": 1, "bounding_box": [1, 1, 9, 9]}]"#, "box"),
    (#""fields": {"brand": "Gap", "score": 0.4}"#, "brandConfidence"),
    (#""garment": "skirt", "garment_score": 0.9"#, "garmentScore"),
    (#""lines": [], "latency": 900"#, "latencyMs"),
    (#""ocr": [{"text": "A"}]"#, "lines"),
  ])
  func aKeyThatStandsInForAnAbsentOneIsRefused(parts: String, meant: String) throws {
    let error = try #require(throws: InputError.self) { try read(#"{"id": "a", \#(parts)}"#) }
    #expect(error.fault.wording.remedy.contains("\"\(meant)\""))
  }

  @Test(arguments: [
    #""lines": [{"text": "A", "confidence": 0.35, "score": 0.2}]"#, #""lines": [{"text": "A", "page": 1}]"#,
    #""lines": [], "timestamp": 0.5"#, #""lines": [], "type": "scan", "brand": "Gap""#,
  ])
  func anExtraKeyIsLeftOut(parts: String) throws {
    #expect(try read(#"{"id": "a", \#(parts)}"#).warnings.first?.contains("is not read") == true)
  }

  @Test(arguments: [
    #""visualScore": NaN"#, #""lines": [{"text": null}]"#,
    #""lines": [{"text": "A", "confidence": -Infinity}]"#,
    #""lines": [{"text": "A", "box": [nan, nan, 9, 9]}]"#, #""lines": [null]"#,
    #""lines": [{"text": "A", "confidence": null}, {"text": "B", "confidence": 0.4}]"#,
    #""garmentScore": "NaN""#,
  ])
  func aMissingValueCostsOnePhoto(parts: String) throws {
    let file = try read(Self.first + "\n" + #"{"id": 7, \#(parts)}"#)
    #expect(file.entries.map(\.id) == ["a", "7"])
    #expect(file.entries.map { $0.content.error?.contains("line 2") } == [nil, true])
  }

  @Test func boxesOutsideThePhotoAreRefused() throws {
    let text = #"{"id": "a", "width": 100, "height": 400, "lines": [{"text": "A", "box": [200, 9, 90, 9]}]}"#
    let error = #expect(throws: InputError.self) { try read(text) }
    #expect(error?.problem.contains("outside the photo") == true)
  }

  @Test(arguments: [([0.2, 0.4, 0.6], true), ([0.6, 0.4, 0.2], false)])
  func aLogWhoseYRunsTheWrongWayIsRefused(heights: [Double], isRefused: Bool) throws {
    let lines = heights.map { #"{"text": "WORD", "box": [0.1, \#($0), 0.5, 0.1]}"# }.joined(separator: ",")
    let photos = (1...4).map {
      #"{"id": \#($0), "coordinates": "vision", "width": 900, "height": 900, "lines": [\#(lines)]}"#
    }
    #expect(((try? read(photos.joined(separator: "\n"))) == nil) == isRefused)
  }

  @Test func aLogAppendedTwiceCountsOnce() throws {
    let file = try read("\(Self.first)\n\(Self.first)")
    #expect(file.entries.count == 1)
    #expect(file.warnings.first?.contains("repeated") == true)
  }

  @Test(arguments: 0..<5 as Range<UInt64>)
  func anyDamageGivesObservationsOrAnInputError(seed: UInt64) {
    var random = TestRandom(seed: seed)
    let whole = Array(
      #"[{"id": "a", "lines": [{"text": "A\"", "box": [5, 5, 50, 9]}], "fields": {"rn": 1}}]"#.utf8)
    for _ in 0..<200 {
      var bytes = Array(whole.prefix(.random(in: 1...whole.count + 40, using: &random)))
      bytes[random.pick(Array(bytes.indices))] = random.pick(Array("{}[]\",:\\\n0e-".utf8))
      do {
        #expect(try ObservationFile(JSONFile.outline(of: bytes, file: "f"), name: "f").entries.count == 1)
      } catch {
        #expect(error is InputError)
      }
    }
  }
}
