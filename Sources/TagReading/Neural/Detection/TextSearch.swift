import Foundation
import Imaging
import Transcript

/// Finds the lines of a photo: a glance at all of it, then close looks wherever text may be too small.
struct TextSearch {
  private let model: DetectionModel
  private let photo: Bitmap
  private var looks: [Look] = []
  /// What the closest look at each place found.
  private(set) var regions: [TextRegion] = []
  /// What an earlier look found in the same places, which is sometimes the better outline.
  private(set) var superseded: [TextRegion] = []

  /// A window on the photo, and how many pixels the model sees it in.
  private struct Look {
    var window: TextBox
    var area: Double

    var scale: Double { (area / window.area).squareRoot() }
  }

  init(_ photo: Bitmap, model: DetectionModel) throws {
    self.photo = photo
    self.model = model
    try take(Look(window: photo.frame, area: pow(384.0, 2)))
    try closeIn()
    let wide = Look(window: photo.frame, area: pow(704.0, 2))
    if regions.reduce(0, { $0 + $1.score * $1.box.width / $1.box.height }) < 3.0, looks[0].scale < 1.5 {
      try take(wide)
      try closeIn()
    }
  }

  private mutating func closeIn() throws {
    for _ in 0..<3 {
      guard let look = TextCluster.all(of: regions).lazy.compactMap(closeUp).first else { break }
      try take(look)
    }
  }

  private mutating func take(_ look: Look) throws {
    looks.append(look)
    let found = try model.regions(in: look.window, of: photo, area: look.area)
    func isCut(_ region: TextRegion) -> Bool {
      !region.box.padded(by: -region.box.height / 4).cropped(to: photo.frame).corners.allSatisfy(
        look.window.padded(by: 1).holds)
    }
    let cut = regions.filter(isCut).map(\.box)
    let fresh = found.filter { $0.box.share(within: cut) < 0.5 }
    let boxes = fresh.map(\.box)
    func isReplaced(_ old: TextRegion) -> Bool {
      !isCut(old) && boxes.contains { old.box.holds($0.center) || $0.holds(old.box.center) }
    }
    superseded = regions.filter(isReplaced) + superseded
    regions = regions.filter { !isReplaced($0) } + fresh
  }

  /// The look that a cluster needs, unless an earlier one came close to it.
  private func closeUp(of cluster: TextCluster) -> Look? {
    let print = cluster.smallPrint
    let window = cluster.bounds.padded(by: cluster.margin).cropped(to: photo.frame)
    guard window.area > 0 else { return nil }
    let area = min(max(window.area * pow(26.0 / print, 2), pow(192.0, 2)), pow(448.0, 2))
    let look = Look(window: window, area: area)
    let essential = cluster.bounds.padded(by: cluster.margin * 0.25).corners.filter(photo.frame.holds)
    let isSeen = looks.contains {
      $0.scale * 1.3 > min(look.scale, 2.0) && essential.allSatisfy($0.window.holds)
    }
    return isSeen ? nil : look
  }
}
