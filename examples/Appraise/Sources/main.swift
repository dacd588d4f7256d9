import Foundation
import TagPipeline

// Appraises tags as the app would. Reads config.json, comps.json and tags.json, and prints a line a tag.

struct Tag: Decodable {
  var id: String
  var text: String
  var item: ItemContext
}

func load<Value: Decodable>(_ type: Value.Type, from path: String) throws -> Value {
  try JSONDecoder().decode(type, from: Data(contentsOf: URL(filePath: path)))
}

let pipeline = try Pipeline(
  comps: load([Comp].self, from: "comps.json"), config: load(PipelineConfig.self, from: "config.json"))

for tag in try load([Tag].self, from: "tags.json") {
  let appraisal = pipeline.appraise(Transcript(text: tag.text), item: tag.item)
  let range = appraisal.estimate.map { "\($0.range.low) \($0.range.middle) \($0.range.high)" }
  let light = appraisal.advice?.light.rawValue ?? "none"
  print(tag.id, appraisal.score, appraisal.band.rawValue, range ?? "unpriced", light)
}
