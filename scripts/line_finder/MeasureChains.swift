// Prints a tab-separated table of the chains in the photos that are named: each one's box, score and features.
import Foundation
import Imaging

@main
enum MeasureChains {
  static func main() throws {
    let header = ["photo", "x", "y", "height", "angle", "score"] + ChainFeature.allCases.map { "\($0)" }
    print(header.joined(separator: "\t"))
    for path in CommandLine.arguments.dropFirst() {
      let file = try Data(contentsOf: URL(filePath: path))
      let photo = try Photo(decoding: file, longSide: Pyramid.longSide, gray: true)
      let scale = Double(photo.fullWidth) / Double(photo.bitmap.width)
      let pyramid = Pyramid(photo.bitmap, scale: scale)
      for chain in LineFinder.chains(at: pyramid.levels, of: pyramid) {
        let box = chain.box
        let numbers =
          [box.center.x, box.center.y, box.height, box.rectangle.angle, chain.score]
          + chain.features.map(\.value)
        print(([path] + numbers.map { String($0) }).joined(separator: "\t"))
      }
    }
  }
}
