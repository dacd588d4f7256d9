import Basics
import Foundation
import Tables

/// A labels file, read whole, with the comps and catalog that lie beside it in a dataset's folder.
package struct Dataset: Sendable {
  /// The folder's name for a `labels` file, else the file's.
  package let name: String
  /// The labels file.
  package let file: URL
  package let samples: [Sample]
  package let compsFile: URL?
  package let catalogFile: URL?
  /// Whether any row is marked as generated.
  package let isSynthetic: Bool
  package let warnings: [String]

  /// Reads a labels file, or a folder that holds one; the first bad row is thrown.
  package init(at url: URL, options: TableOptions = TableOptions()) throws {
    try self.init(at: url, options: options) { throw $0 }
  }

  /// Reads on past bad rows, which are left out and given to `reject`.
  package init(at url: URL, options: TableOptions, reject: (InputError) throws -> Void) throws {
    file = try Self.labelsFile(at: url)
    compsFile = Self.table(named: "comps", in: url)
    catalogFile = Self.table(named: "catalog", in: url)
    let stem = file.deletingPathExtension().lastPathComponent
    let folder = file.absoluteURL.standardized.deletingLastPathComponent()
    name = stem.lowercased() == "labels" ? folder.lastPathComponent : stem

    var reader = try SampleReader(file: file, options: options)
    samples = try reader.readAll(reject: reject)
    isSynthetic = reader.isSynthetic
    warnings = reader.warnings
  }

  /// The file itself, or the labels file in a folder.
  package static func labelsFile(at url: URL) throws(InputError) -> URL {
    guard url.isFolder else { return url }
    guard let file = table(named: "labels", in: url) else {
      throw InputError(
        "the folder holds no labels.csv", file: url.relativePath,
        remedy: "Name the labels file itself, or start one with `tagbench dataset init FOLDER`.")
    }
    return file
  }

  private static func table(named stem: String, in folder: URL) -> URL? {
    let names = ((try? FileManager.default.contentsOfDirectory(atPath: folder.path)) ?? []).sorted(by: >)
    let matches = ["csv", "tsv", "xlsx"].flatMap { type in
      names.filter { $0.lowercased() == "\(stem).\(type)" }
    }
    return matches.first.map { folder.appending(path: $0) }
  }
}

extension URL {
  package var isFolder: Bool {
    var status = stat()
    return stat(path, &status) == 0 && status.st_mode & S_IFMT == S_IFDIR
  }
}
