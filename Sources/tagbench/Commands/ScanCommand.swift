import Basics
import CommandKit
import Foundation
import Observing
import RunRecord
import Runner
import TagPipeline

struct ScanCommand: Command {
  static let about = About(
    "scan", "Take one photo through the pipeline, and explain every stage.",
    examples: [
      "tagbench scan tag.jpg --comps comps.csv --garment jacket",
      "tagbench scan tag.heic --overlay lines.png",
    ])

  @Operand("PHOTO", "A photo of a clothing tag") var photo: URL
  @Flag("json", "Print everything as JSON") var asJSON: Bool
  @Option("overlay", "FILE", "Draw the lines found and the fields taken, as PNG or JPEG") var overlay: URL?
  @Option("garment", "NAME", "The kind of garment, such as jacket") var garment: String?
  @Option("style", "NAME", "The product name or style number") var style: String?
  @Option("condition", "NAME", "Its condition, from \"new with tags\" to fair") var condition: Condition?
  @Option("garment-score", "P", "The phone's confidence in the garment", within: 0...1)
  var garmentScore: Double?
  @Option("visual-score", "P", "The phone's confidence in the visual match", within: 0...1)
  var visualScore: Double?
  var observers = ObserverFlags()
  var pipeline = PipelineFlags()
  var cache = CacheFlags()

  func run() throws {
    if let overlay, overlay.isSamePlace(as: photo) {
      throw UsageError("--overlay names the photo itself, which would be lost. Name a new file.")
    }
    let loaded = try phase("Reading the inputs") { try LoadedPipeline(pipeline.sources) }
    loaded.warnings.forEach(Console.warn)
    let (observation, bytes) = try phase("Reading the photo") { try observe(for: loaded.pipeline) }
    let item = ItemContext(
      garment: garment, style: style, condition: condition, garmentScore: garmentScore,
      visualScore: visualScore)
    let scan = Scan(observation, item: item, with: loaded)
    if let overlay { try scan.writeOverlay(on: bytes, to: overlay) }
    if asJSON {
      Console.result(String(decoding: try StoredJSON.document(scan), as: UTF8.self))
    } else {
      Console.result(ScanExplanation(scan: scan, loaded: loaded).text)
    }
  }

  private func observe(for pipeline: Pipeline) throws -> (observation: PhotoObservation, bytes: Data) {
    let observers = try observers.observers(for: pipeline, hasPhotos: true, warn: Console.warn)
    let (observation, bytes) = try Scan.observe(photo, with: observers, warn: Console.warn)
    guard observers.brands != nil else { return (observation, bytes) }
    // The photo is read afresh, but the comps' names would take seconds each time.
    let store = ObservationStore(cache: try cache.cache(warn: Console.warn), journal: nil)
    let sessions = ObserverSessions(observers, warn: Console.warn)
    return (try sessions.comparingWithBrands([observation], store)[0], bytes)
  }
}

extension Condition: ArgumentValue {
  package init?(argument: String) { self.init(argument) }

  package static var choices: [String] { [] }
  package static var expectation: String { "one of: " + allCases.map(\.rawValue).joined(separator: ", ") }
}
