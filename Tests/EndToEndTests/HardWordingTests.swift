import Foundation
import TestSupport
import Testing

struct HardWordingTests {
  /// The fixture is synthetic: a model wrote and labelled its tag texts, to find weak spots.
  @Test func atMostOneOfTheHardWordingsGivesAWrongClaim() throws {
    let scratch = try Scratch()
    let wordings = Repository.file("Tests/EndToEndTests/Fixtures/hard-wordings.csv").path
    try #require(try scratch.tagbench("run", wordings, "--out", "run").status == 0)
    let rows = try scratch.text(of: "run/metrics.csv").split(whereSeparator: \.isNewline).map {
      $0.split(separator: ",", omittingEmptySubsequences: false)
    }
    func value(of metric: Substring) throws -> Double {
      try #require(rows.first { $0[0] == metric }.flatMap { Double($0[1]) })
    }
    // They hold some 125 claims.
    #expect(try value(of: "wrong_claim_rate") < 0.01)
    #expect(try value(of: "read_rate") > 0.9)
  }
}
