import Testing
import Transcript

@testable import TagReading

struct CloseUpTests {
  private let frame = TextBox(center: .init(x: 800, y: 600), width: 1600, height: 1200)

  /// The close-up of three lines, whose cores are `length` pixels long and two high.
  private func closeUp(length: Int, score: Double) throws -> DetectionCrop {
    let lines = [590.0, 600, 610].map { top in
      let points = (0..<2 * length).map { TextBox.Point(x: Double(400 + $0 / 2), y: top + Double($0 % 2)) }
      return TextRegion(points: points, spacing: 1, score: score)
    }
    return try #require(DetectionCrop(closeUpOf: TextCluster(regions: lines), within: frame))
  }

  @Test func tinyPrintIsEnlargedOnlySoFar() throws {
    #expect(abs(try closeUp(length: 100, score: 0.9).scale - 2.5) < 1e-9)
    #expect(abs(try closeUp(length: 100, score: 0.3).scale - 1.5) < 1e-9)
  }

  @Test func faintMarksGetHalfThePixels() throws {
    #expect(try closeUp(length: 600, score: 0.9).area == 448 * 448)
    #expect(try closeUp(length: 600, score: 0.3).area == 320 * 320)
  }
}
