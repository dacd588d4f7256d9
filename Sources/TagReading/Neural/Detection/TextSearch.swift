import Foundation
import Imaging
import Transcript

/// Finds the lines of a photo: the detector runs on all of it, then close-ups wherever text was too small or tilted.
struct TextSearch {
  private static let mostCloseUps = 3
  /// A new region is a piece of a line that the window cuts, if this share of it lies within that line.
  private static let shareOfAPiece = 0.5

  private let model: DetectionModel
  private let photo: Bitmap
  private var crops: [DetectionCrop] = []
  /// What the last crop of each part of the photo showed.
  private(set) var regions: [TextRegion] = []
  /// What earlier crops showed there, which is sometimes the better outline.
  private(set) var superseded: [TextRegion] = []

  /// Starts with `firstCrops`.
  init(_ photo: Bitmap, crops firstCrops: [DetectionCrop], model: DetectionModel) throws {
    self.photo = photo
    self.model = model
    for crop in firstCrops { try detect(in: crop) }
    for _ in 0..<Self.mostCloseUps {
      let clusters = TextCluster.all(of: regions.filter { !$0.isOversized })
      guard let crop = clusters.compactMap(closeUp).first else { break }
      try detect(in: crop)
    }
  }

  private mutating func detect(in crop: DetectionCrop) throws {
    crops.append(crop)
    // A line that the window cuts through stays as it was seen whole.
    let cut = regions.map(\.box).filter { isCut($0, by: crop) }
    let fresh = try model.regions(in: crop, of: photo).filter { new in
      new.box.share(within: cut.filter { !$0.isMuchTaller(than: new.box) }) < Self.shareOfAPiece
    }
    func isReplaced(_ old: TextRegion) -> Bool {
      let isSeenAgain = fresh.contains { old.box.holds($0.box.center) || $0.box.holds(old.box.center) }
      return isSeenAgain && !isCut(old.box, by: crop)
    }
    superseded = regions.filter(isReplaced) + superseded
    regions = regions.filter { !isReplaced($0) } + fresh
  }

  private func isCut(_ line: TextBox, by crop: DetectionCrop) -> Bool {
    let letters = line.padded(by: -line.height / 4).cropped(to: photo.frame)
    return !letters.corners.allSatisfy(crop.window.padded(by: 1).holds)
  }

  /// The crop that a cluster needs, unless an earlier one came close to it.
  private func closeUp(of cluster: TextCluster) -> DetectionCrop? {
    guard let crop = DetectionCrop(closeUpOf: cluster, within: photo.frame) else { return nil }
    let essential = cluster.bounds.padded(by: cluster.margin / 4).corners.filter(photo.frame.holds)
    let isCovered = crops.contains { $0.isAsGood(as: crop) && essential.allSatisfy($0.window.holds) }
    return isCovered ? nil : crop
  }
}
