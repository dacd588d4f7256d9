import Foundation
import TagPipeline

// Scans garments as a test build of the app would. It logs each photo to log.jsonl, for `tagbench run
// --observations`, and prints a line for each garment. With the folder that `tagbench calibrate` wrote as its
// argument, it uses that config and catalog.

/// What Vision and the image models return for one photo. Here they are read from camera.json.
struct CameraResult: Decodable {
  struct Text: Decodable {
    var text: String
    var confidence: Double
    /// x, y, width and height, from 0 to 1 and from the bottom left.
    var box: [Double]
  }

  var width: Int
  var height: Int
  var lines: [Text]
  var garment: String?
  var garmentScore: Double?
  var visualScore: Double?
}

struct Garment: Decodable {
  var id: String
  var item: ItemContext
  var photos: [CameraResult]
}

func observation(of result: CameraResult) -> PhotoObservation {
  let size = PhotoSize(width: result.width, height: result.height)
  let lines = result.lines.map { line in
    func corner(_ across: Double, _ up: Double) -> TextBox.Point {
      TextBox.Point(visionX: line.box[0] + across * line.box[2], y: line.box[1] + up * line.box[3], in: size)
    }
    let box = TextBox(
      topLeft: corner(0, 1), topRight: corner(1, 1), bottomRight: corner(1, 0), bottomLeft: corner(0, 0))
    return TextLine(text: line.text, confidence: line.confidence, box: box)
  }
  return PhotoObservation(
    transcript: Transcript(lines: lines, photoSize: size), garment: result.garment,
    garmentScore: result.garmentScore, visualScore: result.visualScore)
}

func load<Value: Decodable>(_ type: Value.Type, from path: String) throws -> Value {
  try JSONDecoder().decode(type, from: Data(contentsOf: URL(filePath: path)))
}

let calibration = CommandLine.arguments.dropFirst().first
let pipeline = try Pipeline(
  catalog: calibration.map { try load(Catalog.self, from: "\($0)/catalog.json") } ?? .builtIn,
  comps: load([Comp].self, from: "comps.json"),
  config: calibration.map { try load(PipelineConfig.self, from: "\($0)/config.json") } ?? PipelineConfig())

var log = Data()
for garment in try load([Garment].self, from: "camera.json") {
  let photos = garment.photos.map(observation)
  for photo in photos { log += try ObservationLine(id: garment.id, observation: photo).json() }

  let appraisal = pipeline.scan(photos, item: garment.item).appraisal
  let range = appraisal.estimate.map { "\($0.range.low) \($0.range.middle) \($0.range.high)" }
  let light = appraisal.advice?.light.rawValue ?? "none"
  print(garment.id, appraisal.score, appraisal.band.rawValue, range ?? "unpriced", light)
}
try log.write(to: URL(filePath: "log.jsonl"))
