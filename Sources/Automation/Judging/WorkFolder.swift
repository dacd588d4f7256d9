import Basics
import Foundation

extension ResultFolder {
  /// Opens the folder that a CI command works in. A new one hides itself from git, since runs hold labels and text.
  static func forAutomation(at url: URL, kind: String) throws -> ResultFolder {
    if !url.isTaken { try AtomicFile.write("*\n", to: url.appending(path: ".gitignore")) }
    return try ResultFolder(url, kind: kind, waiting: false)
  }

  /// Makes `folder` hold these files, by their paths in it, and none of its earlier results.
  static func fill(_ folder: URL, kind: String, with files: [String: Data]) throws {
    try replace(folder, kind: kind) {
      for (path, contents) in files { try AtomicFile.write(contents, to: folder.appending(path: path)) }
    }
  }
}

extension URL {
  /// The contents of those of these files that the folder holds.
  func contents(of paths: [String]) -> [String: Data] {
    var files: [String: Data] = [:]
    for path in paths { files[path] = try? Data(contentsOf: appending(path: path), options: .mappedIfSafe) }
    return files
  }

  var names: [String] { (try? FileManager.default.contentsOfDirectory(atPath: path)) ?? [] }
}
