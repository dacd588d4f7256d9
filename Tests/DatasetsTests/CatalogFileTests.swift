import Datasets
import Testing

@Suite struct CatalogFileTests {
  @Test func readsOnlyTheCellsThatAreFilled() throws {
    let text = "Brand Name;Tier;Aliases;RN #\nAlder;2.0;Ald | Alder Co;900001|CA 05553\nBirch;;;900002.0"
    let entries = try reading(text) { try CatalogFile.read($0) }
    #expect(entries.map(\.tier) == [2, nil])
    #expect(entries.map(\.aliases) == [["Ald", "Alder Co"], []])
    #expect(entries.map { $0.numbers.map(\.description) } == [["RN 900001", "CA 05553"], ["RN 900002"]])
  }

  @Test(arguments: [
    ("brand,tier\nAlder,6", "row 2: the tier \"6\" is not a whole number from 1 to 5"),
    ("brand,rn\nAlder,soon", "not a registered number"), ("brand,tier\n,2", "names no brand"),
    ("brand,rn\nAlder,\"123, 456\"", "| between numbers"),
  ])
  func namesTheCause(text: String, cause: String) {
    #expect(refusal(of: text) { try CatalogFile.read($0) }.contains(cause))
  }
}
