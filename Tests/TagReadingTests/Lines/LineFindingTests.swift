import Foundation
import Imaging
import Testing

@testable import TagReading

struct LineFindingTests {
  /// A box on the first line of a `TagScene` with the usual sizes.
  private func box(width: Double, height: Double = 19) -> LineBox {
    let rectangle = TurnedRectangle(center: SIMD2(320, 310.5), width: width, height: height)
    return LineBox(rectangle: rectangle, polarity: .darkOnLight)
  }

  @Test func theLikeliestCandidateIsTheTextAndNotTheStitches() throws {
    let pyramid = try TagScene(["MADE IN PORTUGAL"]).pyramid
    let best = try #require(
      LineFinder.candidates(at: pyramid.levels, of: pyramid).max { $0.score < $1.score })
    #expect(best.score > 0)
    #expect(best.box.polarity == .darkOnLight)
    #expect(best.box.share(within: box(width: 300)) == 1)
  }

  @Test func aFewLettersAreFollowedToBothEndsOfTheirLine() throws {
    let line = LineFollower.line(
      through: box(width: 70), in: try TagScene(TagScene.careLabel.reversed()).pyramid)
    #expect(abs(line.width - 283) < 10)
    #expect(abs(line.center.x - 320) < 5)
    #expect(abs(line.rectangle.angle) < 0.02)
  }

  @Test(arguments: [0, 0.2, 0.4])
  func slantIsMeasured(slant: Double) throws {
    var scene = try TagScene([])
    try scene.write("HEAVY KNIT", size: 26, y: 320, slant: slant)
    #expect(abs(Lettering(of: box(width: 170), in: scene.pyramid).slant - slant) < 0.07)
  }

  @Test(arguments: [0.0, 0.5, 2])
  func aNeighbourhoodsViewEndsSoonAfterThePhoto(angle: Double) throws {
    let pyramid = TagScene().pyramid
    var line = box(width: 300, height: 80)
    line.rectangle.heading = SIMD2(cos(angle), sin(angle))
    let neighbourhood = try #require(Neighbourhood(of: [line]))
    let view = neighbourhood.view(margin: SIMD2(20, 20), resolution: 8, in: pyramid)
    #expect(view.box.width < 1500)
    #expect(view.box.height < 1500)
    for corner in [SIMD2(0, 0), SIMD2(640, 0), SIMD2(0, 640), SIMD2(640.0, 640)] {
      #expect(abs(view.box.offset(of: corner).along) < view.box.width / 2)
      #expect(abs(view.box.offset(of: corner).down) < view.box.height / 2)
    }
  }

  @Test func aParabolaIsRecoveredFromUnevenPoints() {
    let points = [-3.0, 0, 1, 4, 9].map { (x: Double) in SIMD2(x, 2 - 0.5 * x + 0.25 * x * x) }
    let fit = Parabola(fitting: points, bends: true)
    #expect(abs(fit.offset - 2) < 1e-9)
    #expect(abs(fit.slope + 0.5) < 1e-9)
    #expect(abs(fit.bend - 0.25) < 1e-9)
  }
}
