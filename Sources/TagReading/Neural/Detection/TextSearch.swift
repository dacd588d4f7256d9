import Foundation
import Imaging
import Transcript

/// Finds the lines of a photo: a look at all of it, then close-ups wherever text was too small or tilted.
struct TextSearch {
  private static let mostCloseUps = 3
  /// A new region is a piece of a line that the window cuts, if this share of it lies within that line.
  private static let shareOfAPiece = 0.5

  private let model: DetectionModel
  private let photo: Bitmap
  private var looks: [Look] = []
  /// What the last look at each place found.
  private(set) var regions: [TextRegion] = []
  /// What earlier looks found in the same places, which is sometimes the better outline.
  private(set) var superseded: [TextRegion] = []

  /// Starts with `firstLooks`.
  init(_ photo: Bitmap, looks firstLooks: [Look], model: DetectionModel) throws {
    self.photo = photo
    self.model = model
    for look in firstLooks { try take(look) }
    for _ in 0..<Self.mostCloseUps {
      let clusters = TextCluster.all(of: regions.filter { !$0.isBlot })
      guard let look = clusters.compactMap(closeUp).first else { break }
      try take(look)
    }
  }

  private mutating func take(_ look: Look) throws {
    looks.append(look)
    // A line that the window cuts through stays as it was seen whole.
    let cut = regions.map(\.box).filter { isCut($0, by: look) }
    let fresh = try model.regions(in: look, of: photo).filter { new in
      new.box.share(within: cut.filter { !$0.dwarfs(new.box) }) < Self.shareOfAPiece
    }
    func isReplaced(_ old: TextRegion) -> Bool {
      let isSeenAgain = fresh.contains { old.box.holds($0.box.center) || $0.box.holds(old.box.center) }
      return isSeenAgain && !isCut(old.box, by: look)
    }
    superseded = regions.filter(isReplaced) + superseded
    regions = regions.filter { !isReplaced($0) } + fresh
  }

  private func isCut(_ line: TextBox, by look: Look) -> Bool {
    let letters = line.padded(by: -line.height / 4).cropped(to: photo.frame)
    return !letters.corners.allSatisfy(look.window.padded(by: 1).holds)
  }

  /// The look that a cluster needs, unless an earlier one came close to it.
  private func closeUp(of cluster: TextCluster) -> Look? {
    guard let look = Look(closeUpOf: cluster, within: photo.frame) else { return nil }
    let essential = cluster.bounds.padded(by: cluster.margin / 4).corners.filter(photo.frame.holds)
    let isTaken = looks.contains { $0.rivals(look) && essential.allSatisfy($0.window.holds) }
    return isTaken ? nil : look
  }
}
