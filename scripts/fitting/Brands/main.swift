// Answers each line of JSON on its input, a garment's photos, with what the pipeline makes of its brand.
import Foundation
import TagPipeline

struct Request: Decodable {
  let photos: [PhotoObservation]
  /// Brands to take out of the built-in catalog.
  let without: [String]
}

struct Reply: Encodable {
  let namesToCompare: [String]
  let candidates: [BrandCandidate]
  let tag: TagInterpretation
}

var pipelines: [[String]: Pipeline] = [:]
while let line = readLine() {
  let request = try JSONDecoder().decode(Request.self, from: Data(line.utf8))
  let hidden = request.without.compactMap { Catalog.builtIn.brand(named: $0)?.name }.sorted()
  let pipeline =
    pipelines[hidden]
    ?? Pipeline(catalog: Catalog(entries: Catalog.builtIn.entries.filter { !hidden.contains($0.brand) }))
  pipelines[hidden] = pipeline
  let reply = Reply(
    namesToCompare: pipeline.namesToCompare(in: request.photos),
    candidates: pipeline.brandCandidates(in: request.photos), tag: pipeline.scan(request.photos).appraisal.tag
  )
  try FileHandle.standardOutput.write(contentsOf: JSONEncoder().encode(reply) + Data("\n".utf8))
}
