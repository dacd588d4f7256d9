import Basics
import Datasets
import Foundation
import Tables

/// The photos in a folder and below it, and the ways in which a sheet names them.
struct PhotoFolder {
  private static let photoTypes: Set = ["jpg", "jpeg", "jpe", "jfif", "png", "heic", "heif", "hif", "webp"]
  /// Tables and notes are expected beside photos, and not worth a mention.
  private static let quietTypes: Set = ["csv", "tsv", "xlsx", "bak", "txt", "md", "json", "db", "ini"]

  let url: URL
  /// Relative to the folder, in order.
  private(set) var paths: [String] = []
  /// How many other files there are of each extension, such as MOV and AAE.
  private(set) var skipped: [String: Int] = [:]
  private var byStem: [String: [String]] = [:]
  private var byNumber: [Int: [String]] = [:]

  init(_ url: URL) throws {
    self.url = url
    guard url.isFolder else {
      throw InputError(
        "there is no such folder", file: url.relativePath, remedy: "Name the folder that holds the photos.")
    }
    var visited: Set<String> = []
    try scan("", visited: &visited)
    guard !paths.isEmpty else {
      throw InputError(
        "the folder holds no JPEG, PNG, HEIC or WebP photos", file: url.relativePath,
        remedy: "Name the folder that holds the photos, or export them in one of these formats.")
    }
    for path in paths {
      let stem = Name(path).stem
      byStem[stem, default: []].append(path)
      if let number = Int(stem.drop { !$0.isNumber }) { byNumber[number, default: []].append(path) }
    }
  }

  /// The names in a cell, which may list several, each with the files that it can mean.
  func resolve(_ cell: String, allowsNumber: Bool) -> [(name: String, matches: [String])] {
    func resolve(_ text: String, separators: ArraySlice<String>) -> [(name: String, matches: [String])] {
      let matches = photos(named: text, allowsNumber: allowsNumber)
      guard matches.isEmpty, let separator = separators.first else { return [(text, matches)] }
      let names = text.split(whereSeparator: separator.contains).map { String($0).tidied }.filter {
        !["", "and"].contains($0)
      }
      let parts = names.flatMap { resolve($0, separators: separators.dropFirst()) }
      return parts.contains { !$0.matches.isEmpty } ? parts : [(text, [])]
    }
    return resolve(cell, separators: [",;|\n", " &+"])
  }

  /// The files that a name can mean, in any case and extension; with `allowsNumber`, `4412` is IMG_4412.
  private func photos(named written: String, allowsNumber: Bool) -> [String] {
    let name = Name(written)
    let numbered = allowsNumber ? Int(name.stem).flatMap { byNumber[$0] } : nil
    var matches = byStem[name.stem] ?? numbered ?? []
    let preferences: [(Name) -> Bool] = [
      { $0.folders == name.folders && !name.folders.isEmpty },
      { !name.folders.isEmpty && $0.folders.last == name.folders.last },
      { $0.type == name.type && $0.folders == name.folders },
      { $0.type == name.type },
    ]
    for prefers in preferences where matches.count > 1 {
      if case let better = matches.filter({ prefers(Name($0)) }), !better.isEmpty { matches = better }
    }
    return matches
  }

  /// Whether the files are one shot in several formats, and not different photos with one name.
  static func areOneShot(_ paths: [String]) -> Bool {
    Set(paths.map { Name($0).folders + [Name($0).stem] }).count == 1
  }

  private mutating func scan(_ folder: String, visited: inout Set<String>) throws {
    let place = url.appending(path: folder)
    guard visited.insert(place.resolvingSymlinksInPath().path).inserted else { return }
    guard let names = try? FileManager.default.contentsOfDirectory(atPath: place.path) else {
      throw InputError(
        "the folder cannot be read", file: place.relativePath, remedy: "Check its permissions.")
    }
    // A run folder holds thumbnails of the very photos.
    guard folder.isEmpty || !names.contains("run.json") else { return }
    for name in names.sorted() where !name.hasPrefix(".") && name != "__MACOSX" {
      let type = URL(filePath: name, directoryHint: .notDirectory).pathExtension.lowercased()
      if place.appending(path: name).isFolder {
        try scan("\(folder)\(name)/", visited: &visited)
      } else if Self.photoTypes.contains(type) {
        paths.append(folder + name)
      } else if !Self.quietTypes.contains(type) {
        skipped[type.isEmpty ? "without an extension" : ".\(type.uppercased())", default: 0] += 1
      }
    }
  }

  /// A path in lower case, taken apart.
  private struct Name {
    var folders: [String]
    var stem: String
    var type: String?

    init(_ path: String) {
      folders = path.withForwardSlashes.tidied.lowercased().split(separator: "/").map(String.init)
      stem = folders.popLast() ?? ""
      if let dot = stem.lastIndex(of: "."), case let ending = String(stem[dot...].dropFirst()),
        photoTypes.contains(ending)
      {
        (stem, type) = (String(stem[..<dot]), ending)
      }
    }
  }
}
