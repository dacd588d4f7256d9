import Drawing
import Foundation
import Imaging
import TestSupport
import Testing
import Transcript

@testable import TagReading

extension Trait where Self == ConditionTrait {
  static var needsNeuralModels: Self {
    .enabled(if: UserFolder.setting("TAGBENCH_MODELS") != nil, "set TAGBENCH_MODELS, as scripts/test does")
  }
}

@Suite(.needsNeuralModels, .serialized)
struct NeuralRecognizerTests {
  private static let words = ["PATAGONIA", "SIZEM", "100%POLYESTER", "RN51884", "MADEINVIETNAM"]

  private let recognizer: NeuralRecognizer

  init() throws { recognizer = try NeuralRecognizer(models: nil) }

  private func file(_ name: String) throws -> Data {
    try Data(contentsOf: Repository.file("datasets/odd-images/\(name)"))
  }

  private func plainTag() throws -> Bitmap { try Photo(decoding: file("plain.jpg"), longSide: 720).bitmap }

  private func unspaced(_ transcript: Transcript) -> [String] {
    transcript.lines.map { $0.text.filter { $0 != " " } }
  }

  @Test(arguments: ["plain.jpg", "turned-90.jpg", "turned-180.jpg", "tilted.jpg", "light-on-dark.jpg"])
  func readsEveryLineInOrder(name: String) throws {
    #expect(try unspaced(recognizer.read(file(name))) == Self.words)
  }

  @Test(arguments: [45.0, 90, 135, 200, 270])
  func findsTheDirectionOfReading(degrees: Double) throws {
    let angle = degrees * .pi / 180
    let frame = TurnedRectangle(center: SIMD2(360, 260), width: 900, height: 900, angle: -angle)
    let turned = try plainTag().patch(of: frame, outputWidth: 700, outputHeight: 700)
    let transcript = try recognizer.read(turned.png())
    #expect(unspaced(transcript) == Self.words)
    #expect(transcript.lines.compactMap(\.box).allSatisfy { cos($0.angle - angle) > 0.99 })
  }

  @Test func readsASmallTagInA12MegapixelPhotoAndFitsItsLetters() throws {
    var photo = Bitmap(
      width: 4032, height: 3024, channels: 1, pixels: .init(repeating: 60, count: 4032 * 3024))
    let typeface = try Typeface(.sansBold)
    for (row, text) in ["PATAGONIA", "MADE IN VIETNAM", "RN 51884"].enumerated() {
      photo.draw(typeface.lettering(text, size: 40), x: 2900, y: 700 + 70 * row, color: .white)
    }
    let transcript = try recognizer.read(photo.jpeg(quality: 85))
    #expect(unspaced(transcript) == ["PATAGONIA", "MADEINVIETNAM", "RN51884"])
    #expect(transcript.photoSize == PhotoSize(width: 4032, height: 3024))
    let box = try #require(transcript.lines.first?.box)
    let width = Double(typeface.width(of: "PATAGONIA", size: 40))
    #expect(abs(box.center.x - (2900 + width / 2)) < 10)
    #expect(abs(box.width - width) < 25)
    // DejaVu's capitals are 0.73 of its size.
    #expect(abs(box.height - 0.73 * 40) < 6)
  }

  @Test func readsARowOfLoneSizeLetters() throws {
    var tag = Bitmap(width: 900, height: 700, color: .black)
    let typeface = try Typeface(.sans)
    for (column, size) in ["L", "G", "G"].enumerated() {
      tag.draw(typeface.lettering(size, size: 30), x: 300 + 130 * column, y: 300, color: .white)
    }
    tag.draw(typeface.lettering("MADE IN PAKISTAN", size: 30), x: 300, y: 370, color: .white)
    #expect(try unspaced(recognizer.read(tag.png())) == ["L", "G", "G", "MADEINPAKISTAN"])
  }

  @Test func aPhotoWithoutTextHasNoLines() throws {
    var random = TestRandom(seed: 3)
    let fabric = Bitmap(width: 600, height: 450) { x, y in
      Color(repeating: 90 + 30 * sin(Double(x + y)) + .random(in: 0..<40, using: &random))
    }
    let shapes = [(640, 480), (1, 1), (3000, 2)].map { Bitmap(width: $0, height: $1, color: .white) }
    for picture in shapes + [fabric] { #expect(try recognizer.read(picture.png()).lines == []) }
  }

  @Test func blurLowersTheConfidence() throws {
    func confidence(detail: Int) throws -> Double {
      let blurred = try plainTag().fitted(longSide: detail).resized(width: 720, height: 520)
      return try recognizer.read(blurred.png()).lines.reduce(0) { $0 + $1.confidence }
        / Double(Self.words.count)
    }
    let (sharp, soft, smeared) = try (confidence(detail: 720), confidence(detail: 70), confidence(detail: 50))
    #expect(sharp > 0.98)
    #expect(sharp > soft)
    #expect(soft > smeared)
    #expect(smeared < 0.9)
  }

  @Test func aReadingDoesNotDependOnEarlierOnes() throws {
    let first = try recognizer.read(file("tilted.jpg"))
    _ = try recognizer.read(file("turned-180.jpg"))
    #expect(try recognizer.read(file("tilted.jpg")) == first)
    #expect(first.lines.allSatisfy { $0.characterConfidences.count == $0.text.count })
  }

  @Test func componentsNameTheRuntimeAndBothModels() throws {
    let components = try NeuralRecognizer.components(models: nil) { $0.path }
    #expect(components["onnxruntime"]?.hasPrefix("1.") == true)
    #expect(Set(["detection model", "recognition model"].compactMap { components[$0] }).count == 2)
  }

  @Test func aDamagedModelIsNamed() throws {
    let folder = try Scratch()
    for part in ["det", "rec"] { try folder.write("not a model", to: "PP-OCRv6_\(part)_small.onnx") }
    let error = #expect(throws: EngineUnavailable.self) { try NeuralRecognizer(models: folder.url) }
    #expect(error?.problem.contains("PP-OCRv6_det_small.onnx") == true)
  }
}
