import Foundation
import TagPipeline
import Testing

@testable import Synthesis

struct TagTests {
  static let samples = Array(DatasetGenerator(Recipe(samples: 1500, seed: 3, brands: 30)).samples)

  @Test func aFieldIsLabelledExactlyWhenItIsPrinted() {
    for sample in Self.samples {
      let lines = sample.tag.lines
      let labels = sample.tag.labels
      let details = lines.filter { $0.role == .detail }.map(\.text).joined(separator: "\n")
      let wordmark = lines.filter { $0.role == .brand }.map(\.text).joined(separator: " ")
      #expect(details.firstMatch(of: #/\bRN[ #:]*(\d+)/#).map { String($0.1) } == labels[.rn])
      #expect(details.contains("MADE IN") == (labels[.country] != nil))
      #expect(details.contains("%") == (labels[.materials] != nil))
      #expect(lines.contains { $0.role == .size } == (labels[.size] != nil))
      switch sample.tag.brandVisible {
      case "text": #expect(wordmark.folded == labels[.brand]?.folded)
      case "number":
        #expect(wordmark.isEmpty)
        #expect(labels[.brand] != nil)
        #expect(labels[.rn] != nil)
      default:
        #expect(wordmark.isEmpty)
        #expect(labels[.brand] == nil)
        #expect(labels[.rn] == nil)
      }
    }
  }

  @Test func aRealBrandCarriesOnlyItsCataloguedNumbers() throws {
    for sample in Self.samples {
      guard let digits = sample.tag.labels[.rn] else { continue }
      let owners = Catalog.builtIn.brands(registeredTo: try #require(RegisteredNumber("RN \(digits)"))).map(
        \.name)
      if let real = Catalog.builtIn.brand(named: sample.item.maker.entry.brand) {
        #expect(owners.contains(real.name))
      } else {
        #expect(owners.isEmpty)
        #expect(Int(digits) ?? 0 >= 900_000)
      }
    }
  }

  @Test func blendsAddUpWithTheLargestShareFirst() {
    for seed in 0..<200 {
      let shares = Blend(Dice(seed: seed, for: "test")).parts.map(\.share)
      #expect(shares.reduce(0, +) == 100)
      #expect(shares == shares.sorted(by: >))
    }
  }

  @Test func theAwkwardKindsAllOccur() {
    #expect(Set(Self.samples.map(\.tag.brandVisible)) == ["text", "number", "no"])
    #expect(Set(Self.samples.map(\.item.maker.source)) == [.builtIn, .dataset, .uncatalogued])
    #expect(Set(Self.samples.map(\.difficulty.name)) == ["easy", "fair", "hard", "hopeless"])
    #expect(Self.samples.contains { $0.tag.lines.isEmpty })
  }
}
