/// Marked pixels that touch each other.
struct PixelIsland {
  private(set) var pixels: [(x: Int, y: Int)] = []

  /// The islands of a mask whose rows are `width` long, in the order of their first pixels.
  static func all(in mask: [Bool], width: Int) -> [PixelIsland] {
    var unclaimed = mask
    let height = mask.count / width
    var islands: [PixelIsland] = []
    for seed in mask.indices where unclaimed[seed] {
      var island = PixelIsland(pixels: [(seed % width, seed / width)])
      unclaimed[seed] = false
      var visited = 0
      while visited < island.pixels.count {
        let pixel = island.pixels[visited]
        visited += 1
        for y in max(0, pixel.y - 1)..<min(height, pixel.y + 2) {
          for x in max(0, pixel.x - 1)..<min(width, pixel.x + 2) where unclaimed[y * width + x] {
            unclaimed[y * width + x] = false
            island.pixels.append((x, y))
          }
        }
      }
      islands.append(island)
    }
    return islands
  }
}
