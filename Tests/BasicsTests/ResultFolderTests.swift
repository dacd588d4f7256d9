import Basics
import Foundation
import TestSupport
import Testing

struct ResultFolderTests {
  private let scratch: Scratch

  init() throws { scratch = try Scratch() }

  private func write(_ files: [String: String], kind: String = "test") throws {
    try ResultFolder.replace(scratch["out"], kind: kind) {
      for (path, text) in files { try AtomicFile.write(text, to: scratch["out/\(path)"]) }
    }
  }

  private func visibleFiles() throws -> [String: String] {
    let paths = try FileManager.default.subpathsOfDirectory(atPath: scratch["out"].path)
    var files: [String: String] = [:]
    for path in paths where !path.hasPrefix(".") { files[path] = try? scratch.text(of: "out/\(path)") }
    return files
  }

  @Test func resultsAreReplacedAndStaleOnesRemoved() throws {
    try write(["a.csv": "1", "charts/b.svg": "1"])
    try write(["a.csv": "2"])
    #expect(try visibleFiles() == ["a.csv": "2"])
  }

  @Test func aFileThatIsForeignOrEditedIsKept() throws {
    try write(["edited": "1", "stale": "1"])
    for name in ["edited", "stale", "foreign", "same"] { try scratch.write("mine", to: "out/\(name)") }
    try write(["edited": "2", "foreign": "2", "same": "mine"])
    #expect(
      try visibleFiles() == [
        "edited": "2", "edited.bak": "mine", "foreign": "2", "foreign.bak": "mine", "stale": "mine",
        "same": "mine",
      ])
  }

  @Test func eachKindKeepsToItsOwnResults() throws {
    try write(["config.json": "tuned", "trials.csv": "1"], kind: "tuning")
    try write(["config.json": "calibrated"], kind: "calibration")
    #expect(
      try visibleFiles() == ["config.json": "calibrated", "config.json.bak": "tuned", "trials.csv": "1"])
  }

  @Test(arguments: [["a": "2"], [:]]) func aReadOnlyFileIsNeitherReplacedNorRemoved(next: [String: String])
    throws
  {
    try write(["a": "1"])
    chmod(scratch["out/a"].path, 0o444)
    #expect(throws: InputError.self) { try write(next) }
    #expect(try visibleFiles() == ["a": "1"])
  }

  @Test func aLedgerCannotNameAFileOutsideItsFolder() throws {
    let victim = try scratch.write("mine", to: "labels.csv")
    try scratch.write("\(Digest.hex(ofFile: victim)) ../labels.csv\n", to: "out/.tagbench-test")
    try write([:])
    #expect(scratch.holds("labels.csv"))
  }

  @Test func aFileOutsideAnyResultFolderIsKeptWithItsPermissions() throws {
    let file = try scratch.write("old", to: "comps.csv")
    chmod(file.path, 0o600)
    try AtomicFile.write("new", to: file)
    #expect(try scratch.text(of: "comps.csv.bak") == "old")
    #expect(try scratch.run(["stat", "-c", "%a", "comps.csv", "comps.csv.bak"]).output == "600\n600\n")
  }

  @Test func aFilesDigestIsThatOfItsBytes() throws {
    let bytes = Data((0..<600_000).map { UInt8(truncatingIfNeeded: $0 / 7) })
    #expect(try Digest.hex(ofFile: scratch.write(bytes, to: "large")) == Digest.hex(of: bytes))
  }
}
