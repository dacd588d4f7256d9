import Basics
import Foundation
import TestSupport
import Testing

@Suite struct BasicsTests {
  @Test func aFileThatIsNeverCommittedLeavesTheOldOneAlone() throws {
    let scratch = try Scratch()
    let file = try scratch.write("old", to: "labels.csv")
    try AtomicFile(file).append(Data(count: 1 << 20))
    #expect(try scratch.text(of: "labels.csv") == "old")
    #expect(try FileManager.default.contentsOfDirectory(atPath: scratch.url.path) == ["labels.csv"])
    try AtomicFile.write("new", to: file)
    #expect(try scratch.text(of: "labels.csv") == "new")
  }

  @Test func aBackupNeverReplacesAnEarlierOne() throws {
    let scratch = try Scratch()
    #expect(try Backup.keep(scratch["a.csv"]) == nil)
    for text in ["first", "second"] { _ = try Backup.keep(scratch.write(text, to: "a.csv")) }
    #expect(try scratch.text(of: "a.csv.bak") == "first")
    #expect(try scratch.text(of: "a.csv.2.bak") == "second")
  }

  @Test(arguments: [
    ("Patagnoia", "Patagonia"), ("pata", nil), ("Pata", "Patagonia"), ("Gpa", "Gap"), ("Gab", "Gap"),
    ("Lxx", nil),
  ])
  func suggestsOnlyANameThatIsClose(typed: String, meant: String?) {
    #expect(["Gaps", "Patagonia", "Lee", "Gap"].nearest(to: typed) == meant)
  }

  @Test func digestsAreXXH3AndTellListsApart() {
    #expect(Digest.hex(of: Data()) == "99aa06d3014798d86001c324468d497f")
    #expect(Digest.hex(of: ["ab", "c"]) != Digest.hex(of: ["a", "bc"]))
  }

  @Test func parallelMapKeepsOrderAndTheEarliestError() throws {
    #expect(Array(0..<500).parallelMap(jobs: 4) { $0 * 2 } == (0..<500).map { $0 * 2 })
    #expect(Array(0..<500).parallelBatches(of: 7) { Array($0) } == Array(0..<500))
    let error = #expect(throws: InputError.self) {
      try Array(0..<500).parallelMap(jobs: 4) {
        if $0 >= 100 { throw InputError(OutputFault.readOnly, row: $0) }
      }
    }
    #expect(error?.row == 100)
  }

  @Test func suggestsOnlyWhatIsClose() {
    #expect(["--engine", "--models"].nearest(to: "--egnine") == "--engine")
    #expect(["--engine", "--models"].nearest(to: "--quiet") == nil)
  }
}
