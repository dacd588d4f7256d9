import Datasets
import Testing

@Test(arguments: [("Yes", "text"), ("Logo", "logo"), ("FALSE", "no"), ("none", "no"), ("txet", nil)])
func anUnknownBrandVisibleIsRefused(cell: String, value: String?) {
  let dataset = try? reading("id,text,brand,brand_visible\na,GAP,Gap,\(cell)\n") { try Dataset(at: $0) }
  #expect(dataset?.samples[0].brandVisible == value)
}
