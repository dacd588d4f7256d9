import Foundation

/// Finds a photo whose path was written on Windows or a Mac, where case and the form of accents do not matter.
struct PhotoLocator {
  /// Where a path leads.
  struct Place {
    enum Kind { case file, folder, missing }

    let url: URL
    let kind: Kind
    /// Whether only the ending of a full path was found.
    let wasMoved: Bool

    fileprivate init(_ path: String, wasMoved: Bool = false) {
      var status = stat()
      if stat(path, &status) == 0 {
        kind = status.st_mode & S_IFMT == S_IFDIR ? .folder : .file
      } else {
        kind = .missing
      }
      url = URL(filePath: path, directoryHint: .notDirectory)
      self.wasMoved = wasMoved
    }
  }

  private let folder: String
  /// For each folder searched, its names by their lower case.
  private var listings: [String: [String: [String]]] = [:]
  /// The full paths, with forward slashes, of which only the ending was found.
  private(set) var movedPaths: Set<String> = []

  init(folder: URL) { self.folder = folder.path }

  /// The photo, or where it should be. A full path from another computer is also sought by its ending.
  mutating func locate(_ written: String) -> Place {
    var path = written.withForwardSlashes
    if path.hasPrefix("file://") { path = path.trimmingPrefix("file://").removingPercentEncoding ?? path }
    let expected = Place(path.hasPrefix("/") ? path : "\(folder)/\(path)")
    guard expected.kind == .missing, path.utf8.count <= PATH_MAX else { return expected }

    let parts = path.split(separator: "/").map(String.init)
    let isFullPath = path.hasPrefix("/") || parts.first == "~" || parts.first?.hasSuffix(":") == true
    for start in parts.indices.prefix(isFullPath ? parts.count : 1) {
      guard let found = find(parts[start...]) else { continue }
      if isFullPath { movedPaths.insert(written.withForwardSlashes) }
      return Place(found, wasMoved: isFullPath)
    }
    return expected
  }

  private mutating func find(_ parts: ArraySlice<String>) -> String? {
    var path = folder
    for part in parts {
      let matches = part == "." || part == ".." ? [part] : names(in: path)[part.lowercased(), default: []]
      guard let name = matches.count == 1 ? matches.first : matches.first(where: { $0 == part }) else {
        return nil
      }
      path += "/\(name)"
    }
    return path
  }

  private mutating func names(in path: String) -> [String: [String]] {
    if let known = listings[path] { return known }
    let names = (try? FileManager.default.contentsOfDirectory(atPath: path)) ?? []
    let listing = Dictionary(grouping: names) { $0.lowercased() }
    listings[path] = listing
    return listing
  }
}

extension String {
  package var withForwardSlashes: String {
    utf8.contains(UInt8(ascii: "\\")) ? replacing("\\", with: "/") : self
  }
}
