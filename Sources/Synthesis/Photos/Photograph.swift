import Drawing
import Foundation
import Imaging

/// Photographs a garment, or a tag on it.
enum Photograph {
  /// The flat tag is kept this much finer than the photo, so that sampling it neither blurs nor aliases.
  private static let oversampling = 1.4
  private static let croppedShareOfCareTags = 0.55
  private static let croppedShareOfOtherTags = 0.12
  private static let shakenSharePerWear = 0.4
  /// How much longer the blur is in the direction of a shake.
  private static let shakeStretch = 1.7
  /// The sensor's noise, in levels.
  private static let leastGrain = 2.0
  private static let grainPerWear = 9.0
  // The shadow that a tag casts on its garment; the offset and the reach are in pixels.
  private static let shadowOffset = Position(2, 5)
  private static let shadowReach = 7.0
  private static let shadowDepth = 0.5
  /// How far the tag's top lies under the seam, in pixels.
  private static let seamOverlap = 3.0

  static func jpeg(of sample: SyntheticSample, shot index: Int, seed: Int) throws -> Data {
    let dice = Dice(seed: seed, for: "photo \(sample.name(ofShot: index))")
    let fabric = Fabric(Dice(seed: seed, for: "fabric \(sample.group)"))
    let difficulty = sample.difficulty
    let picture: Bitmap
    switch sample.shots[index] {
    case .tag(let tag, let style):
      // Two photos of one tag show the same layout on the same fabric.
      let tagDice = Dice(seed: seed, for: "\(tag.kind.rawValue) tag \(sample.group)")
      let layout = try Typesetting(tag, style: style, dice: tagDice)
      let cloth = layout.cloth(style: style, wear: difficulty.wear, dice: tagDice)
      let isCropped = dice.chance(tag.kind == .care ? croppedShareOfCareTags : croppedShareOfOtherTags)
      let camera = Camera(tagSize: cloth.size, isCropped: isCropped, difficulty: difficulty, dice: dice)
      picture = scene(of: cloth, on: fabric, through: camera, wear: difficulty.wear, dice: dice)
    case .wholeGarment:
      let garment = sample.item.product.garment
      picture = GarmentScene(fabric: fabric, wear: difficulty.wear, dice: dice).whole(garment)
    case .fabric:
      picture = GarmentScene(fabric: fabric, wear: difficulty.wear, dice: dice).closeUp()
    }
    return try degraded(picture, difficulty: difficulty, dice: dice)
  }

  /// The picture with the faults of a hand-held phone: blur, noise and compression.
  private static func degraded(_ picture: Bitmap, difficulty: Difficulty, dice: Dice) throws -> Data {
    let blur = dice.uniform(difficulty.blur)
    let shake = dice.chance(shakenSharePerWear * difficulty.wear) ? shakeStretch : 1
    let soft = picture.blurred(by: dice.pick([[blur * shake, blur], [blur, blur * shake]]))
    let sensor = Noise(dice)
    let grain = leastGrain + grainPerWear * difficulty.wear
    let photo = Bitmap(width: soft.width, height: soft.height) { x, y in
      soft[x, y] + sensor.grain(x, y) * grain
    }
    return try photo.jpeg(quality: dice.roll(difficulty.jpegQuality))
  }

  private static func scene(
    of cloth: Bitmap, on fabric: Fabric, through camera: Camera, wear: Double, dice: Dice
  ) -> Bitmap {
    let half = cloth.size * camera.zoom / 2
    let kept = cloth.size * min(camera.zoom * oversampling, 1)
    let tag = cloth.resized(width: Int(kept.x), height: Int(kept.y))
    let creases = Creases(reach: half.min(), wear: wear, dice: dice)
    let lighting = Lighting(reach: half.min(), wear: wear, dice: dice)
    func distanceOutside(_ position: Position) -> Double {
      max(abs(position.x) - half.x, abs(position.y) - half.y)
    }

    return Bitmap(width: camera.width, height: camera.height) { x, y in
      let seen = camera.subject(at: Position(column: x, row: y))
      let (flat, light) = creases.flatten(seen)
      let cover = min(max(0.5 - distanceOutside(flat), 0), 1)
      var color = cover > 0 ? tag.interpolated(at: (flat + half) / (2 * half) * tag.size) : .black
      if cover < 1 {
        let beyondShadow = max(distanceOutside(flat - shadowOffset), 0)
        let shadow = 1 - shadowDepth * exp(-beyondShadow / shadowReach)
        let garment = fabric.color(at: flat + [0, half.y - seamOverlap]) * shadow
        color = garment.mixed(with: color, by: cover)
      }
      let gloss = Lighting.glossOfFabric + (1 - Lighting.glossOfFabric) * cover
      return lighting.lit(color * light, at: seen, gloss: gloss)
    }
  }
}

extension Bitmap {
  /// The colour between pixels; beyond the edge, that of the edge.
  func interpolated(at position: Position) -> Color {
    // A little over one pixel, so that the next pixel exists.
    let edge = 1.001
    let across = min(max(position.x - 0.5, 0), Double(width) - edge)
    let down = min(max(position.y - 0.5, 0), Double(height) - edge)
    let x = Int(across)
    let y = Int(down)
    let top = self[x, y].mixed(with: self[x + 1, y], by: across - Double(x))
    let bottom = self[x, y + 1].mixed(with: self[x + 1, y + 1], by: across - Double(x))
    return top.mixed(with: bottom, by: down - Double(y))
  }
}
