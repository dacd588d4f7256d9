import Foundation
import TestSupport
import Testing

/// The gate's verdict, the report and the files in a run folder must never disagree.
struct GateFilesTests {
  private let scratch: Scratch

  init() throws {
    scratch = try Scratch()
    let rows = (0..<12).map {
      $0.isMultiple(of: 2) ? "s\($0),PATAGONIA,Patagonia\n" : "s\($0),MADEWELL,Madewell\n"
    }
    try scratch.write("id,text,brand\n" + rows.joined(), to: "labels.csv")
    try run("main", catalog: "brand\nPatagonia\nMadewell\n")
  }

  private func run(_ name: String, catalog: String, _ flags: String...) throws {
    try scratch.write(catalog, to: "brands.csv")
    let command = [Scratch.binary.path, "run", "labels.csv", "--catalog-only", "brands.csv", "--out", name]
    try #require(scratch.run(command + flags).status == 0)
  }

  @Test func mergingTwoBrandsFailsWhateverTheRunsOwnConfigSays() throws {
    try scratch.write(#"{"gate": {"tolerance": 100, "slices": {"tolerance": 100}}}"#, to: "lax.json")
    try run("new", catalog: "brand,aliases\nPatagonia,Madewell\n", "--config", "lax.json")
    #expect(try scratch.tagbench("gate", "new", "--baseline", "main").status == 1)
    let comment = try scratch.text(of: "new/regression.md")
    #expect(comment.hasPrefix("## Gate failed\n\nWorse for shoppers: the brand is right less often"))
    #expect(comment.contains("gate.tolerance from 1 to 100"))
    #expect(comment.contains("| Patagonia | changed | alias Madewell |"))
    #expect(comment.contains("A changed alias decides whether the brand is right in 6 samples"))
    #expect(!comment.prefix(upTo: try #require(comment.range(of: "<details>")).lowerBound).contains("ECE"))
    #expect(try scratch.text(of: "new/junit.xml").contains("</failure>"))
    #expect(try scratch.text(of: "new/junit.xml").contains(#"name="brand_accuracy" time="0""#))
    #expect(try scratch.tagbench("gate", "new", "--baseline", "main", "--config", "lax.json").status == 0)
  }

  @Test func aGainOnTheBrandsThatWereAddedSaysSo() throws {
    try run("small", catalog: "brand\nPatagonia\n")
    let gate = try scratch.tagbench("gate", "main", "--baseline", "small")
    #expect(gate.output.contains("6 are on the very samples whose brands were added"))
    #expect(try scratch.text(of: "main/regression.md").contains("How the bands moved"))
  }

  @Test func theReportFollowsTheLatestGateInTheRunsOwnFolder() throws {
    try run("small", catalog: "brand\nPatagonia\n")
    try run("new", catalog: "brand\nPatagonia\n", "--baseline", "small")
    try scratch.tagbench("report", "new", "--no-photos")
    try scratch.tagbench("gate", "new", "--baseline", "main", "--out", "elsewhere")
    #expect(try scratch.text(of: "new/report.md").contains("Gate passed"))

    #expect(try scratch.tagbench("gate", "new", "--baseline", "main").status == 1)
    #expect(try scratch.text(of: "new/report.md").contains("Gate failed"))
    #expect(try scratch.text(of: "new/report.html").contains("The photos were left out."))

    #expect(try scratch.tagbench("gate", "new", "--baseline", "absent").status == 2)
    #expect(!scratch.holds("new/gate.json"))
    #expect(try scratch.text(of: "new/report.md").contains("Changes: no baseline"))
  }

  @Test func noCommandTakesAShardForAWholeRun() throws {
    try run("shard", catalog: "brand\nPatagonia\n", "--shard", "1/6", "--baseline", "main")
    let commands = ["gate", "compare", "report"].flatMap {
      ["\($0) main --baseline shard", "\($0) shard --baseline main"]
    }
    for command in commands + ["calibrate shard --out advice"] {
      let refusal = try scratch.run([Scratch.binary.path] + command.split(separator: " ").map(String.init))
      #expect(refusal.status == 2, "\(command)")
      #expect(refusal.errors.contains("only a shard"), "\(command)")
    }
  }
}
