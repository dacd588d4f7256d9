import TestSupport
import Testing

@testable import Imaging

struct ResamplingTests {
  private let stripes = Bitmap(rows: Array(repeating: (0..<90).map { $0 % 2 == 0 ? 0 : 255 }, count: 90))

  @Test func aFlatColourStaysFlatAtAnySize() {
    var random = TestRandom(seed: 3)
    func flat(_ width: Int, _ height: Int) -> Bitmap {
      Bitmap(
        width: width, height: height, channels: 3, pixels: (0..<width * height).flatMap { _ in [255, 0, 77] })
    }
    for _ in 0..<200 {
      let sides = (0..<4).map { _ in Int.random(in: 1...40, using: &random) }
      let source = flat(sides[0], sides[1])
      let expected = flat(sides[2], sides[3])
      #expect(source.resized(width: sides[2], height: sides[3]) == expected)
      let rectangle = TurnedRectangle(
        center: SIMD2(.random(in: -99...99, using: &random), 5), width: 70, height: 9,
        angle: .random(in: -4...4, using: &random))
      let patch = source.patch(of: rectangle, outputWidth: sides[2], outputHeight: sides[3])
      #expect(patch == expected)
    }
  }

  @Test func growingInterpolates() {
    #expect(Bitmap(rows: [[0, 100]]).resized(width: 4, height: 1).pixels == [0, 25, 75, 100])
  }

  @Test func fineStripesShrinkToGray() {
    let square = TurnedRectangle(center: SIMD2(45, 45), width: 50, height: 50, angle: 0.3)
    let patch = stripes.patch(of: square, outputWidth: 10, outputHeight: 10)
    for picture in [stripes.resized(width: 17, height: 17), patch] {
      #expect(picture.pixels.allSatisfy { (110...145).contains($0) })
    }
  }

  @Test(arguments: [(0.0, Orientation.upright), (Double.pi / 2, .turnLeft), (.pi, .halfTurn)])
  func aPatchAtAQuarterTurnIsThePictureTurnedBack(angle: Double, turn: Orientation) {
    var random = TestRandom(seed: 4)
    let picture = Bitmap(noise: &random, width: 70, height: 70, channels: 3)
    let frame = TurnedRectangle(center: SIMD2(35, 35), width: 70, height: 70, angle: angle)
    let patch = picture.patch(of: frame, outputWidth: 70, outputHeight: 70)
    #expect(patch.distance(to: picture.applying(turn)) < 0.1)
  }

  @Test func turningRightPutsTheBottomRowFirst() {
    #expect(
      Bitmap(rows: [[1, 2, 3], [4, 5, 6]]).applying(.turnRight) == Bitmap(rows: [[4, 1], [5, 2], [6, 3]]))
  }

  @Test(arguments: [(UInt8(0), UInt8(255)), (255, 0)])
  func letteringOnATransparentGroundStaysVisible(ink: UInt8, ground: UInt8) {
    let flat = Bitmap(flattening: [ink, ink, ink, 255, ink, ink, ink, 0], width: 2, height: 1)
    #expect(flat.gray.pixels == [ink, ground])
  }
}
