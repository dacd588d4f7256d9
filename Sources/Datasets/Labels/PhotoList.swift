import Foundation
import Tables

/// The photos that a cell names: one file, a folder, or several of either with `|` between them.
struct PhotoList {
  /// Each once, in the order of the cell. The list ends as soon as it is past the limit.
  private(set) var photos: [SamplePhoto] = []
  /// Whether a full path led nowhere, and its ending was found beside the labels.
  private(set) var wasMoved = false
  /// Whether a folder holds further folders, whose photos do not count.
  private(set) var hasSubfolders = false

  init(cell: String, locator: inout PhotoLocator) {
    let whole = locator.locate(cell)
    let names = cell.utf8.contains(UInt8(ascii: "|")) ? cell.barSeparatedValues : []
    guard whole.kind == .missing, !names.isEmpty else {
      add(whole, named: cell)
      return
    }
    for name in names where photos.count <= SamplePhoto.mostInSample {
      add(locator.locate(name), named: name)
    }
  }

  private mutating func add(_ place: PhotoLocator.Place, named written: String) {
    if place.wasMoved { wasMoved = true }
    let name = written.withForwardSlashes
    let files = place.kind == .folder ? photoNames(in: place.url) : []
    // A folder without photos stays in the list, to be reported as a missing photo is.
    guard !files.isEmpty else { return append(SamplePhoto(url: place.url, name: name)) }
    let prefix = name.hasSuffix("/") ? name : name + "/"
    for file in files where photos.count <= SamplePhoto.mostInSample {
      append(
        SamplePhoto(url: place.url.appending(path: file, directoryHint: .notDirectory), name: prefix + file))
    }
  }

  private mutating func append(_ photo: SamplePhoto) {
    if !photos.contains(where: { $0.url == photo.url }) { photos.append(photo) }
  }

  private mutating func photoNames(in folder: URL) -> [String] {
    let names = (try? FileManager.default.contentsOfDirectory(atPath: folder.path)) ?? []
    var found: [String] = []
    for name in names.sorted() where !name.hasPrefix(".") {
      let file = folder.appending(path: name, directoryHint: .notDirectory)
      if file.isFolder {
        hasSubfolders = true
      } else if SamplePhoto.fileTypes.contains(file.pathExtension.lowercased()) {
        found.append(name)
      }
    }
    return found
  }
}
