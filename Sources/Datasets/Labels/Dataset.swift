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
  private let neighbours: DatasetFiles
  private let isFolder: Bool

  /// Reads a labels file, or a folder that holds one; the first bad row is thrown.
  ///
  /// `slices` names the columns whose cells the samples keep.
  package init(at url: URL, options: TableOptions = TableOptions(), slices: [String] = []) throws {
    try self.init(at: url, options: options, slices: slices) { throw $0 }
  }

  /// Reads on past bad rows, which are left out and given to `reject`.
  package init(at url: URL, options: TableOptions, slices: [String] = [], reject: (InputError) throws -> Void)
    throws
  {
    file = try Self.labelsFile(at: url)
    isFolder = url.isFolder
    neighbours = DatasetFiles(in: isFolder ? url : url.deletingLastPathComponent())
    compsFile = isFolder ? try neighbours.file(.comps) : nil
    catalogFile = isFolder ? try neighbours.file(.catalog) : nil
    let stem = file.deletingPathExtension().lastPathComponent
    let folder = file.absoluteURL.standardized.deletingLastPathComponent()
    name = stem.lowercased() == "labels" ? folder.lastPathComponent : stem

    var reader = try SampleReader(file: file, options: options, slices: slices)
    samples = try reader.readAll(reject: reject)
    isSynthetic = reader.isSynthetic
    let rival = neighbours.warning(aboutNewerThan: file)
    warnings = (rival.map { [$0] } ?? []) + reader.warnings
  }

  /// Warnings of the comps and catalogs beside the labels that are not read, unless a flag names others.
  package func unreadNeighbours(namesComps: Bool, namesCatalog: Bool) -> [String] {
    var kinds: [DatasetFiles.Kind] = []
    if !namesComps { kinds.append(.comps) }
    if !namesCatalog { kinds.append(.catalog) }
    return kinds.filter { !isFolder && neighbours.has($0) }.map {
      "The \($0.rawValue) file beside \(file.relativePath) was not read, because the dataset was named by its "
        + "labels file. Name the folder, or pass --\($0.rawValue)."
    }
  }

  /// The file itself, or the labels file in a folder.
  package static func labelsFile(at url: URL) throws(InputError) -> URL {
    guard url.isFolder else { return url }
    guard let file = try DatasetFiles(in: url).file(.labels) else {
      throw InputError(
        "the folder holds no labels.csv", file: url.relativePath,
        remedy: "Name the labels file itself, or start one with `tagbench dataset init FOLDER`.")
    }
    return file
  }
}

extension URL {
  package var isFolder: Bool {
    var status = stat()
    return stat(path, &status) == 0 && status.st_mode & S_IFMT == S_IFDIR
  }
}
