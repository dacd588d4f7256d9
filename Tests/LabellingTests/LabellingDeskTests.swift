import Datasets
import Foundation
import TestSupport
import Testing

@testable import Labelling

struct LabellingDeskTests {
  private let scratch: Scratch

  init() throws { scratch = try Scratch() }

  private func desk(ids: [Int]) throws -> LabellingDesk {
    let file = try scratch.write("id,text\n" + ids.map { "s\($0),NIKE\n" }.joined(), to: "labels.csv")
    return try LabellingDesk(labels: file, options: TableOptions())
  }

  private func order(of desk: LabellingDesk, seed: Int = 0) -> [String] {
    desk.queue(seed: seed).map { desk.samples[$0].id }
  }

  @Test func theOrderFollowsTheSeedAndNotTheFile() throws {
    let forwards = try desk(ids: Array(0..<200))
    #expect(try order(of: desk(ids: (0..<200).reversed())) == order(of: forwards))
    #expect(order(of: forwards, seed: 1) != order(of: forwards))
    // Stopping early leaves about as many of the file's first half as of its second.
    #expect((15...35).contains(forwards.queue(seed: 0).prefix(50).count { $0 < 100 }))
  }

  @Test func aboutHalfAreBlindUntilTheirBrandIsTyped() throws {
    var desk = try desk(ids: Array(0..<200))
    let blind = desk.samples.indices.filter(desk.isBlind)
    #expect((80...120).contains(blind.count))
    try desk.answer([LabelAnswer(field: .tag(.brand), value: "Nike", isAccepted: false)], at: blind[0])
    #expect(!desk.isBlind(blind[0]))
  }

  @Test func joiningLeavesTheGarmentAboveOnItsSideAndCanBeUndone() throws {
    var desk = try desk(ids: Array(0..<20))
    for position in stride(from: 1, to: 20, by: 2) {
      let wasBlind = desk.isBlind(position - 1)
      try desk.joinToRowAbove(position)
      #expect(desk.samples[position].group == desk.samples[position - 1].group)
      #expect([desk.isBlind(position - 1), desk.isBlind(position)] == [wasBlind, wasBlind])
    }
    #expect(Set(desk.samples.compactMap(\.group)).count == 10)
    #expect(try desk.undo() == 19)
    #expect(desk.samples.suffix(2).map(\.group) == [nil, nil])
  }

  @Test func typingOverAnAcceptedLabelMakesItTyped() throws {
    var desk = try desk(ids: Array(0..<20))
    let position = try #require(desk.samples.indices.first { !desk.isBlind($0) })
    try desk.answer(
      [.brand, .size].map { LabelAnswer(field: .tag($0), value: "M", isAccepted: true) }, at: position)
    try desk.answer(
      [LabelAnswer(field: .tag(.brand), value: " The\nNorth Face ", isAccepted: false)], at: position)
    let sample = try Dataset(at: scratch.url).samples[position]
    #expect(sample.labels[.brand] == "The North Face")
    #expect(sample.acceptedLabels == ["size"])
    #expect(sample.slices.isEmpty)
  }
}
