import Basics
import Foundation
import RunRecord
import TagPipeline
import Testing

private func config(_ json: String) throws -> HarnessConfig {
  try HarnessConfig(json: Data(json.utf8), file: "c.json")
}

@Suite struct ConfigFileTests {
  @Test func anySubsetKeepsTheOtherDefaults() throws {
    let pipeline = try config(#"{"bands": {"high": 90}, "pricingScore": {"weights": {"count": 0.5}}}"#)
      .pipeline
    #expect(pipeline.bands == BandThresholds(high: 90, medium: 55, low: 30))
    #expect(pipeline.pricingScore.weights.count == 0.5)
    #expect(pipeline.pricingScore.weights.match == 0.15)
  }

  @Test func whatIsWrittenReadsBackAlikeAndLoadsInTheApp() throws {
    let written = try config(#"{"bands": {"low": 12}}"#).json()
    #expect(try HarnessConfig(json: written, file: "c.json").json() == written)
    #expect(try JSONDecoder().decode(PipelineConfig.self, from: written).bands.low == 12)
  }

  @Test(arguments: [
    (#"{"bnads": {}}"#, #"Did you mean "bands"?"#),
    (#"{"bnads": null}"#, #"Did you mean "bands"?"#),
    (#"{"bands": {"hihg": 1}}"#, #"Did you mean "bands.high"?"#),
    (#"{"estimate": {"rangeFactors": [{"fromComps": 3, "factor": 1, "x": 1}]}}"#, "is not a setting"),
    (#"{"bands": {"high": "80"}}"#, #""bands.high" must be a whole number"#),
    (#"{"bands": {"high": 0.8}}"#, #""bands.high" needs a whole number"#),
    (#"{"bands": {"high": 40}}"#, "low ≤ medium ≤ high"),
    (#"{"comps": {"sizeWeights": {"bySteps": []}}}"#, "comps.sizeWeights must be"),
    (#"{"identification": {"weights": {"brandText": -1}}}"#, "from 0 to 1"),
    (#"{"formatVersion": 2}"#, "newer tagbench"),
    ("[]", "must be an object"),
    ("{\n\"bands\": oops}", "line 2"),
  ])
  func mistakesAreNamed(json: String, message: String) {
    let error = #expect(throws: InputError.self) { try config(json) }
    #expect(error?.file == "c.json")
    #expect(error?.description.contains(message) == true, "\(String(describing: error))")
  }
}

@Test func aRetiredSettingOpensInAConfigButCannotBeSet() throws {
  _ = try HarnessConfig(json: Data(#"{"shopper": {"payShare": 0.3}}"#.utf8), file: "config.json")
  let override = try #require(SettingOverride("shopper.payShare=0.3"))
  #expect { try SettingOverride.apply([override], to: nil) } throws: {
    "\($0)".contains("no longer a setting")
  }
}
