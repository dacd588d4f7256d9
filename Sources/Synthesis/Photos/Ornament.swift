import Drawing
import Foundation
import Imaging

/// Stencils for the marks on a tag that are not text, though a reader may take them for it.
enum Ornament {
  static func boxed(_ letters: Bitmap) -> Bitmap {
    var stencil = blank(width: letters.width + 44, height: letters.height + 16)
    stencil.draw(letters, x: 22, y: 5, color: .white)
    let inset = 3.0
    let far = stencil.size - inset
    stencil.stroke(
      [[inset, inset], [far.x, inset], far, [inset, far.y]], closed: true, width: 3, color: .white)
    return stencil
  }

  /// An abstract device, which is no brand's logo.
  static func emblem(_ dice: Dice) -> Bitmap {
    var stencil = blank(width: 100, height: 100)
    for radius in [42.0, 24] {
      let shape = polygon(corners: dice.pick([3, 4, 6, 32]), center: [50, 48], radius: radius)
      stencil.stroke(shape, closed: true, width: dice.uniform(3...7), color: .white)
    }
    return stencil
  }

  /// Wash, bleach, dry, iron and dry-clean.
  static func careSymbols() -> Bitmap {
    let tub: [[Position]] = [
      [[2, 8], [8, 42], [40, 42], [46, 8], [44, 18], [34, 14], [24, 19], [14, 14], [4, 18]]
    ]
    let crossedTriangle: [[Position]] = [
      [[24, 6], [45, 42], [3, 42]], [[6, 8], [42, 44]], [[42, 8], [6, 44]],
    ]
    let dryer: [[Position]] = [
      [[5, 5], [43, 5], [43, 43], [5, 43]], polygon(corners: 24, center: [24, 24], radius: 16),
    ]
    let iron: [[Position]] = [
      [[3, 40], [8, 27], [18, 22], [41, 22], [38, 10], [16, 10], [38, 10], [45, 40]]
    ]
    let circle = [polygon(corners: 24, center: [24, 24], radius: 19)]
    let symbols = [tub, crossedTriangle, dryer, iron, circle]

    let pitch = 60
    var stencil = blank(width: pitch * symbols.count, height: 54)
    for (index, outlines) in symbols.enumerated() {
      let origin = Position(column: pitch * index + 6, row: 4)
      for outline in outlines {
        stencil.stroke(outline.map { $0 + origin }, closed: true, width: 2.6, color: .white)
      }
    }
    return stencil
  }

  private static func blank(width: Int, height: Int) -> Bitmap {
    Bitmap(width: width, height: height, channels: 1, color: .black)
  }

  private static func polygon(corners: Int, center: Position, radius: Double) -> [Position] {
    (0..<corners).map { corner in
      let angle = 2 * Double.pi * Double(corner) / Double(corners)
      return center + Position(sin(angle), -cos(angle)) * radius
    }
  }
}
