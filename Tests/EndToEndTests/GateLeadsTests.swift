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
