import DatasetCare
import Datasets
import Foundation
import TestSupport
import Testing

@Suite struct SplittingTests {
  private func splits(of rows: [String], shares: String? = nil) throws -> [String: String?] {
    let scratch = try Scratch()
    try scratch.write((["id,group,split"] + rows).joined(separator: "\n"), to: "labels.csv")
    try Splitting(
      dataset: scratch.url, shares: shares.flatMap { SplitShares($0) }, isAfresh: false, options: .init()
    ).save()
    return Dictionary(uniqueKeysWithValues: try Dataset(at: scratch.url).samples.map { ($0.id, $0.split) })
  }

  @Test func isByGroupAndUnmovedByOtherSamples() throws {
    let rows = (0..<2000).map { "s\($0),g\($0 / 2)" }
    let all = try splits(of: rows)
    #expect((0..<1000).allSatisfy { all["s\(2 * $0)"] == all["s\(2 * $0 + 1)"] })
    #expect((540...660).contains(all.values.count { $0 == "test" }))
    #expect(try splits(of: rows.prefix(300).reversed()).allSatisfy { all[$0.key] == $0.value })
  }

  @Test func leavesTheBytesOfOtherCells() throws {
    let scratch = try Scratch()
    let row = Data("a,-,=A1,@me,".utf8) + [0xCF, 0xEB, 0xE0, 0x8F]
    try scratch.write(Data("id,brand,sum,seller,title\n".utf8) + row, to: "labels.csv")
    try Splitting(
      dataset: scratch.url, shares: SplitShares("x=1000000,y=1"), isAfresh: false,
      options: .init(encoding: .init("cp1251"))
    ).save()
    let expected = Data("id,brand,sum,seller,title,split\n".utf8) + row + Data(",x".utf8)
    #expect(try Data(contentsOf: scratch["labels.csv"]) == expected)
  }

  @Test func aNewPhotoFollowsItsGroup() throws {
    #expect(try splits(of: ["a,g,old", "b,g,"], shares: "x=1,y=1") == ["a": "old", "b": "old"])
  }

  @Test func asksForSharesWhenTheSplitsHaveOtherNames() {
    #expect { try splits(of: ["a,,train", "b,,"]) } throws: { "\($0)".contains("--shares") }
  }

  @Test(arguments: ["test=30", "a=1,a=2", "a=0,b=1", "a=x,b=1", "a=nan,b=1", "=1,b=1"])
  func refusesShares(text: String) { #expect(SplitShares(text) == nil) }
}
