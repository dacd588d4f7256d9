import Basics
import Foundation
import RunRecord
import TagPipeline
import TestSupport
import Testing

@Suite struct RunFolderTests {
  private let scratch: Scratch
  private let folder: RunFolder
  private var manifest = RunManifest(datasetName: "tags", sampleCount: 2)
  private let records = [SampleRecord(id: "a\n\"é"), SampleRecord(id: "b", position: 1)]

  init() throws {
    scratch = try Scratch()
    folder = RunFolder(scratch.url)
    manifest.complete = true
    try folder.write(manifest)
    try folder.write(aliases: ["tnf": "thenorthface"])
    try scratch.write(
      records[0].line() + records[1].line(with: StoredObservations(transcript: Transcript(text: "TNF"))),
      to: "records.jsonl")
  }

  private func refusal() -> String {
    #expect(throws: InputError.self) { try folder.load() }?.description ?? ""
  }

  @Test func readsBackWhatWasWritten() throws {
    let run = try folder.load()
    #expect(run.records == records)
    #expect(run.aliases == ["tnf": "thenorthface"])
    #expect(try folder.transcripts(at: [1, 0]).map { $0?.text } == ["TNF", nil])
  }

  @Test func readsRecordsThatAnotherProgramRewrote() throws {
    let lines = try records.map { record in
      try String(decoding: record.line(), as: UTF8.self).replacing(",", with: ", ")
    }
    try scratch.write(lines.joined(), to: "records.jsonl")
    #expect(try folder.load().records == records)
  }

  @Test mutating func refusesAnUnfinishedRun() throws {
    manifest.complete = false
    try folder.write(manifest)
    #expect(refusal().contains("unfinished"))
  }

  @Test func aSettingThatCameAfterTheBaselineIsADifference() throws {
    let run = try folder.load()
    #expect(try SetupDifference.all(from: run, to: run) == [])
    let older = try scratch.text(of: "run.json").replacing(/"editTolerance" : [\d.]+,/, with: "")
    try scratch.write(older, to: "run.json")
    let added = SetupDifference(subject: "setting brand.editTolerance", before: nil, after: "0.19")
    #expect(try SetupDifference.all(from: folder.load(), to: run) == [added])
  }

  @Test func refusesALaterFormat() throws {
    try scratch.write(#"{"formatVersion": 3}"#, to: "run.json")
    #expect(refusal().contains("newer tagbench"))
  }

  @Test func noticesLostAndBrokenRecords() throws {
    try scratch.write(records[0].line(), to: "records.jsonl")
    #expect(refusal().contains("1 of 2 samples"))
    try scratch.write(records[0].line() + Data("{\"id\":".utf8), to: "records.jsonl")
    #expect(refusal().contains("records.jsonl, row 2"))
  }
}

@Test func anAbsentListReadsAsEmptyAndAnEmptyOneIsLeftOut() throws {
  var manifest = RunManifest(datasetName: "tags", sampleCount: 0)
  let bare = try StoredJSON.line(manifest)
  #expect(!String(decoding: bare, as: UTF8.self).contains("warnings"))
  #expect(try StoredJSON.decode(RunManifest.self, from: bare).warnings == [])
  manifest.warnings = ["odd"]
  #expect(try StoredJSON.decode(RunManifest.self, from: StoredJSON.line(manifest)).warnings == ["odd"])
}
