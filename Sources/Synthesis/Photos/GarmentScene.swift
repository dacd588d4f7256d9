import Drawing
import Imaging

/// The photos of a garment that show no tag.
struct GarmentScene {
  private static let width = 360
  private static let height = 480
  private static let middle = Position(Double(width), Double(height)) / 2
  /// Pixels to one unit of a `Silhouette`.
  private static let scale = Double(width) / 100
  /// How much smaller the weave is seen than beside a tag.
  private static let distance = 4.0
  /// Keeps `Fabric`'s collar seam out of the picture.
  private static let belowSeam = Position(0, 100)
  private static let floors = [0xD8CDB8, 0xB99468, 0xEDEDEA, 0x8F9A9C]
  private static let shadowOffset = Position(0.8, 1.2)
  private static let lightInShadow = 0.7
  private static let lightOnThread = 0.55
  private static let threadWidth = 1.4

  private let fabric: Fabric
  private let floor: Color
  private let creases: Creases
  private let lighting: Lighting

  init(fabric: Fabric, wear: Double, dice: Dice) {
    self.fabric = fabric
    floor = Color(hex: dice.pick(Self.floors))
    creases = Creases(reach: Self.middle.x, wear: wear, dice: dice)
    lighting = Lighting(reach: Self.middle.x, wear: wear, dice: dice)
  }

  func closeUp() -> Bitmap {
    let flat = Bitmap(width: Self.width, height: Self.height) { x, y in
      fabric.color(at: Position(column: x, row: y) + Self.belowSeam)
    }
    return lit(flat)
  }

  /// The garment laid flat on a floor.
  func whole(_ garment: GarmentKind) -> Bitmap {
    let silhouette = Silhouette(garment)
    let origin = Position(Self.middle.x, 0)
    var flat = Bitmap(width: Self.width, height: Self.height) { x, y in
      let pixel = Position(column: x, row: y)
      let point = (pixel - origin) / Self.scale
      if silhouette.contains(point) { return fabric.color(at: pixel * Self.distance + Self.belowSeam) }
      return silhouette.contains(point - Self.shadowOffset) ? floor * Self.lightInShadow : floor
    }
    let thread = fabric.color(at: Self.belowSeam) * Self.lightOnThread
    for seam in silhouette.seams {
      flat.stroke(seam.map { $0 * Self.scale + origin }, width: Self.threadWidth, color: thread)
    }
    return lit(flat)
  }

  /// The flat picture, creased and under a shop's light.
  private func lit(_ flat: Bitmap) -> Bitmap {
    Bitmap(width: Self.width, height: Self.height) { x, y in
      let seen = Position(column: x, row: y) - Self.middle
      let (source, light) = creases.flatten(seen)
      return lighting.lit(
        flat.interpolated(at: source + Self.middle) * light, at: seen, gloss: Lighting.glossOfFabric)
    }
  }
}
