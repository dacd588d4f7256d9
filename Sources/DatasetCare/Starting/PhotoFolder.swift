import Basics
import Datasets
import Foundation

/// The photos in a folder and below it.
struct PhotoFolder {
  /// Tables and notes are expected beside photos, and not worth a mention.
  private static let quietTypes: Set = ["csv", "tsv", "xlsx", "bak", "txt", "md", "json", "db", "ini"]

  let url: URL
  /// Relative to the folder, in order.
  private(set) var paths: [String] = []
  /// How many other files there are of each extension, such as MOV and AAE.
  private(set) var skipped: [String: Int] = [:]
  /// The photos that lie in each subfolder itself.
  private(set) var subfolders: [String: [String]] = [:]

  init(_ url: URL) throws {
    self.url = url
    guard url.isFolder else {
      throw InputError(CareFault.noSuchFolder, file: url.relativePath)
    }
    var visited: Set<String> = []
    try scan("", visited: &visited)
    guard !paths.isEmpty else {
      throw InputError(CareFault.noPhotos, file: url.relativePath)
    }
  }

  /// The photos by garment: a subfolder with photos of its own is one, with all below it, and so is a loose photo.
  var garments: [(name: String, photos: [String])] {
    var garments: [(name: String, photos: [String])] = []
    for path in paths {
      let name = Self.folders(above: path).first { subfolders[$0] != nil } ?? path
      if garments.last?.name != name { garments.append((name, [])) }
      garments[garments.count - 1].photos.append(path)
    }
    return garments
  }

  /// The subfolder that holds exactly these photos, and so can stand for them.
  func subfolder(holding photos: [String]) -> String? {
    guard let folder = photos.first.flatMap({ Self.folders(above: $0).last }) else { return nil }
    return subfolders[folder] == photos.sorted() ? folder : nil
  }

  /// `a` and `a/b` for `a/b/c.jpg`.
  static func folders(above path: String) -> [String] {
    path.indices.filter { path[$0] == "/" }.map { String(path[..<$0]) }
  }

  private mutating func scan(_ folder: String, visited: inout Set<String>) throws {
    let place = url.appending(path: folder)
    guard visited.insert(place.resolvingSymlinksInPath().path).inserted else { return }
    guard let names = try? FileManager.default.contentsOfDirectory(atPath: place.path) else {
      throw InputError(CareFault.unreadableFolder, file: place.relativePath)
    }
    // A run folder holds thumbnails of the very photos.
    guard folder.isEmpty || !names.contains("run.json") else { return }
    for name in names.sorted() where !name.hasPrefix(".") && name != "__MACOSX" {
      let type = URL(filePath: name, directoryHint: .notDirectory).pathExtension.lowercased()
      if place.appending(path: name).isFolder {
        try scan("\(folder)\(name)/", visited: &visited)
      } else if SamplePhoto.fileTypes.contains(type) {
        paths.append(folder + name)
        if !folder.isEmpty { subfolders[String(folder.dropLast()), default: []].append(folder + name) }
      } else if !Self.quietTypes.contains(type) {
        skipped[type.isEmpty ? "without an extension" : ".\(type.uppercased())", default: 0] += 1
      }
    }
  }
}
