import Datasets
import TestSupport
import Testing

@Test(arguments: [("Yes", "text", false), ("Logo", "logo", false), ("txet", "txet", true)])
func anUnknownBrandVisibleIsWarnedOf(cell: String, value: String, warns: Bool) throws {
  let scratch = try Scratch()
  let file = try scratch.write("id,text,brand,brand_visible\na,GAP,Gap,\(cell)\n", to: "labels.csv")
  let dataset = try Dataset(at: file, options: TableOptions())
  #expect(dataset.samples.map(\.brandVisible) == [value])
  #expect(dataset.warnings.contains { $0.contains("read_rate") } == warns)
}
