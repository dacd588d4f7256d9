import Foundation
import TestSupport
import Testing

struct ProjectFileTests {
  private let scratch: Scratch

  init() throws {
    scratch = try Scratch()
    try scratch.write("id,text,brand,split\na,NIKE,Nike,dev\nb,GAP,Gap,test\n", to: "data/labels.csv")
    try scratch.write(#"{"id": "a", "lines": [{"text": "ZARA"}]}"#, to: "phone.jsonl")
    try scratch.shell("git init -q")
  }

  private func brands(after script: String) throws -> [String] {
    let finished = try scratch.shell(script)
    try #require(finished.status == 0, "\(finished.errors)")
    return try scratch.column("brand", of: "run/samples.csv")
  }

  @Test func pathsAreRelativeToTheFileAndAFlagOverridesIt() throws {
    try scratch.write(
      #"{"dataset": "data", "observations": "phone.jsonl", "split": "dev", "jobs": 1, "force": true, "anchor": "a"}"#,
      to: "tagbench.json")
    #expect(try brands(after: "cd data; tagbench run --out ../run") == ["Zara"])
    #expect(try brands(after: "tagbench run --engine tesseract --split test --out run") == ["Gap"])
    #expect(try brands(after: "tagbench run data --out run --force") == ["Nike", "Gap"])
  }

  @Test func settingsApplyOverTheConfigInOrder() throws {
    try scratch.write(#"{"bands": {"high": 91, "medium": 61, "low": 31}}"#, to: "config.json")
    try scratch.write(
      #"{"dataset": "data", "config": "config.json", "set": {"bands.high": 92, "bands.medium": 62}}"#,
      to: "tagbench.json")
    _ = try brands(after: "tagbench run --set bands.high=93 --out run")
    let manifest = try scratch.text(of: "run/run.json").filter { !$0.isWhitespace }
    #expect(manifest.contains(#""high":93,"low":31,"medium":62"#))
  }

  @Test(arguments: [
    (#""as_of": "2026-03-31""#, #"Did you mean "as-of""#),
    (#""as-of": "March""#, "tagbench.json: --as-of takes"),
    (#""no-cache": "yes""#, "true or false"), (#""formatVersion": 2"#, "newer tagbench"),
    (#""set": ["bands.hihg=90"]"#, #"Did you mean "bands.high""#), (#""set": "bands.high""#, "--set takes"),
    ("// a remark", "not a JSON object"),
  ])
  func aSlipIsRefused(member: String, words: String) throws {
    try scratch.write("{\"dataset\": \"data\", \(member)\n}", to: "tagbench.json")
    let refused = try scratch.tagbench("run", "--out", "run")
    #expect(refused.status == 2)
    #expect(refused.errors.contains(words), "\(refused.errors)")
  }

  @Test func initWritesAtTheTopAndOverwritesNothing() throws {
    try scratch.write("mine", to: ".github/workflows/tagbench-gate.yml")
    let first = try scratch.shell(
      #"cd data; tagbench init . --observations "$PWD/../phone.jsonl" --no-cache"#)
    #expect(
      first.output.contains("tagbench-nightly.yml, data and phone.jsonl."), "\(first.output)\(first.errors)")
    #expect(
      try scratch.text(of: "tagbench.json").filter { !$0.isWhitespace }
        == #"{"dataset":"data","no-cache":true,"observations":"phone.jsonl"}"#)
    let before = try scratch.files()
    #expect(try scratch.tagbench("init").status == 0)
    #expect(try scratch.tagbench("init", "data").status == 2)
    #expect(try scratch.files() == before)
    #expect(try scratch.text(of: ".github/workflows/tagbench-gate.yml") == "mine")
  }

  @Test func initRefusesWhatARunWould() throws {
    #expect(try scratch.tagbench("init", "data", "--observations", "absent.jsonl").status == 2)
    #expect(!scratch.holds("tagbench.json"))
  }
}
