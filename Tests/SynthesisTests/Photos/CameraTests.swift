import Drawing
import Testing

@testable import Synthesis

struct CameraTests {
  /// Otherwise a label could name text that the photo does not show. No text lies within 34 pixels of a tag's edge.
  @Test func theFrameNeverCutsThroughText() {
    for seed in 0..<1000 {
      let dice = Dice(seed: seed, for: "test")
      let size = Position(dice.uniform(350...800), dice.uniform(150...900))
      let camera = Camera(
        tagSize: size, isCropped: dice.chance(0.5), difficulty: dice.pick(weighted: Difficulty.weighted),
        dice: dice)
      let frame = Position(Double(camera.width), Double(camera.height))
      let border = stride(from: 0.0, through: 1, by: 0.02).flatMap {
        [Position($0, 0), [$0, 1], [0, $0], [1, $0]]
      }
      let text = (size / 2 - 34) * camera.zoom
      let cuts = border.map { camera.subject(at: $0 * frame) }.filter {
        abs($0.x) < text.x && abs($0.y) < text.y
      }
      #expect(cuts.isEmpty, "seed \(seed)")
    }
  }
}
