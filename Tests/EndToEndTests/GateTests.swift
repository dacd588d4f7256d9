import Foundation
import TestSupport
import Testing

struct GateTests {
  private let scratch: Scratch

  init() throws {
    scratch = try Scratch()
    try run("main")
  }

  /// Runs forty recorded tags, of which the first `withoutNumber` have lost their RN.
  private func run(_ name: String, samples: Range<Int> = 0..<40, withoutNumber: Int = 0, id: String = "s")
    throws
  {
    let rows = samples.map {
      "\(id)\($0),\"PATAGONIA\($0 < withoutNumber ? "" : "\nRN 51884")\",Patagonia,51884\n"
    }
    try scratch.write("id,text,brand,rn\n" + rows.joined(), to: "\(name).csv")
    try #require(scratch.tagbench("run", "\(name).csv", "--out", name).status == 0)
  }

  @Test func aRegressionFailsAndNamesItsCause() throws {
    try run("new", withoutNumber: 12)
    let gate = try scratch.tagbench("gate", "new", "--baseline", "main")
    #expect(gate.status == 1)
    #expect(gate.output.contains("RN accuracy fell from 100.0% to 70.0%"))
    #expect(
      try scratch.text(of: "new/regression.md").contains("Worse for shoppers: the RN is right less often"))
    #expect(try scratch.text(of: "new/changes.csv").contains("s0,broke,rn_accuracy,51884,51884,,"))
    #expect(try scratch.text(of: "new/junit.xml").contains("<failure message=\"RN accuracy fell"))
    #expect(try scratch.tagbench("compare", "new", "--baseline", "main").status == 0)
    #expect(try scratch.tagbench("gate", "new", "--baseline", "main", "--tolerance", "30").status == 0)
    #expect(
      try scratch.tagbench("gate", "new", "--baseline", "main", "--tolerance", "30", "--strict").status == 1)
  }

  @Test func removedSamplesReplaceAnEarlierVerdict() throws {
    try run("new", samples: 5..<40)
    #expect(
      try scratch.tagbench("gate", "new", "--baseline", "main", "--allow-removed", "--out", "out").status == 0
    )
    #expect(try scratch.tagbench("gate", "new", "--baseline", "main", "--out", "out").status == 3)
    #expect(try scratch.text(of: "out/gate.json").contains("not_comparable"))
    #expect(!scratch.holds("new/regression.md"))
    #expect(try scratch.tagbench("compare", "new", "--baseline", "main").status == 0)
  }

  @Test func runsOfDifferentDatasetsCannotBeCompared() throws {
    try run("other", id: "t")
    #expect(try scratch.tagbench("compare", "other", "--baseline", "main").status == 3)
    #expect(try scratch.tagbench("gate", "other", "--baseline", "main", "--allow-removed").status == 3)
  }

  @Test func unlabelledAndUnfinishedRunsAreRefused() throws {
    try scratch.write("id,text\ns0,PATAGONIA\n", to: "bare.csv")
    try scratch.tagbench("run", "bare.csv", "--out", "bare")
    try run("cut")
    try scratch.write(
      scratch.text(of: "cut/run.json").replacing(#""complete" : true"#, with: #""complete" : false"#),
      to: "cut/run.json")
    for (run, cause) in [("bare", "no labels"), ("cut", "unfinished")] {
      for refusal in try [
        scratch.tagbench("gate", run, "--baseline", "main"), scratch.tagbench("calibrate", run, "--out", "c"),
      ] {
        #expect(refusal.status == 2)
        #expect(refusal.errors.contains(cause))
      }
    }
  }

  @Test func thePhonesAnswersShowTheirAgreement() throws {
    try scratch.write(
      "id,brand\n" + (0..<40).map { "s\($0),\($0 < 4 ? "Gap" : "PATAGONIA")\n" }.joined(), to: "phone.csv")
    try scratch.tagbench("score", "main.csv", "--predictions", "phone.csv", "--out", "phone")
    #expect(try scratch.tagbench("compare", "phone", "--baseline", "main").status == 0)
    #expect(try scratch.text(of: "phone/agreement.csv").contains("brand,all,0.9,"))
    #expect(try scratch.text(of: "phone/regression.md").contains("Agreement of the harness and the phone"))
  }

  @Test func aCommentFitsAPullRequestWhateverTheIds() throws {
    let id = String(repeating: "<b>&|", count: 300)
    try run("long", samples: 0..<200, id: id)
    try run("broken", samples: 0..<200, withoutNumber: 200, id: id)
    #expect(try scratch.tagbench("gate", "broken", "--baseline", "long").status == 1)
    let comment = try scratch.text(of: "broken/regression.md")
    #expect(comment.utf16.count < 65_536)
    #expect(!comment.contains("<b>"))
  }

  @Test func loweringTheBaselineTakesARecordedReason() throws {
    func script(_ arguments: String...) throws -> Int32 {
      try scratch.run(["bash"] + arguments, environment: ["TAGBENCH": Scratch.binary.path]).status
    }
    for name in ["scripts/gate", "scripts/renew-baseline"] {
      try scratch.write(Data(contentsOf: Repository.file(name)), to: name)
    }
    try run("slight", withoutNumber: 1)
    try run("worse", withoutNumber: 12)
    #expect(try script("scripts/renew-baseline", "main") == 0)
    #expect(try script("scripts/gate", "slight") == 0)
    #expect(try script("scripts/renew-baseline", "slight") == 1)
    #expect(try script("scripts/gate", "worse") == 1)
    #expect(try script("scripts/renew-baseline", "--reason", "Numbers were unreliable", "worse") == 0)
    #expect(try script("scripts/gate", "worse") == 0)
    #expect(
      try scratch.text(of: "reports/baseline/lowered.md").contains(
        "unreliable (rn_accuracy went from 1 to 0.7;"))
  }
}
