import TestSupport
import Testing

@Test func aFailedGateOpensWithTheChangedSettingAndNotWithEverySlice() throws {
  let scratch = try Scratch()
  let rows = (0..<80).map { "s\($0),PATAGONLA,Patagonia,\($0 < 40 ? "dim" : "bright")\n" }
  try scratch.write("id,text,brand,quality\n" + rows.joined(), to: "labels.csv")
  try scratch.write(#"{"brand": {"editTolerance": 0}}"#, to: "exact.json")
  try scratch.tagbench("run", "labels.csv", "--out", "main")
  try scratch.tagbench("run", "labels.csv", "--config", "exact.json", "--out", "change")
  let gate = try scratch.tagbench("gate", "change", "--baseline", "main")
  #expect(gate.status == 1)
  #expect(gate.output.contains("The config changed: brand.editTolerance from"))
  #expect(gate.output.contains("also fails on 4 slices"))
  #expect(!gate.output.contains("Brand accuracy where"))
}

@Test func aHarmInSeveralSlicesIsSaidOnceAndTheirSamplesComeFirst() throws {
  let scratch = try Scratch()
  // The whole run stays level: each of two stores loses twelve sizes, and a third loses two and gains the rest.
  let stores = (0..<600).map { $0 < 560 ? "big" : $0 < 580 ? "north" : "south" }
  let labels = stores.indices.map { "s\($0),M,\(stores[$0])\n" }
  try scratch.write("id,size,store\n" + labels.joined(), to: "labels.csv")
  for (run, wrong) in [("main", [2..<28]), ("change", [0..<2, 560..<572, 580..<592])] {
    let rows = stores.indices.map { row in "s\(row),\(wrong.contains { $0.contains(row) } ? "L" : "M")\n" }
    try scratch.write("id,size\n" + rows.joined(), to: "\(run).csv")
    try scratch.tagbench("score", "labels.csv", "--predictions", "\(run).csv", "--out", run)
  }
  let gate = try scratch.tagbench("gate", "change", "--baseline", "main")
  #expect(gate.status == 1)
  #expect(gate.output.contains("the size is right less often where store is north and where store is south"))
  let examples = try scratch.text(of: "change/regression.md").matches(of: /\| (s\d+) \|/)
  #expect(examples.first?.1 == "s560")
}
