import Basics
import Foundation
import Tables

/// A labels file, read whole.
package struct Dataset: Sendable {
  /// The folder's name for a `labels` file, else the file's.
  package let name: String
  package let location: DatasetLocation
  package let samples: [Sample]
  /// Whether any row is marked as generated.
  package let isSynthetic: Bool
  package let warnings: [String]

  /// The labels file.
  package var file: URL { location.labelsFile }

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
    location = try DatasetLocation(url)
    let file = location.labelsFile
    let stem = file.deletingPathExtension().lastPathComponent
    let folder = file.absoluteURL.standardized.deletingLastPathComponent()
    name = stem.lowercased() == "labels" ? folder.lastPathComponent : stem

    var reader = try SampleReader(file: file, options: options, slices: slices)
    samples = try reader.readAll(reject: reject)
    isSynthetic = reader.isSynthetic
    warnings = [location.newerNamesake].compactMap(\.self) + reader.warnings
  }

  /// The file itself, or the labels file in a folder.
  package static func labelsFile(at url: URL) throws(InputError) -> URL {
    guard url.isFolder else { return url }
    guard let file = try DatasetFiles(in: url).file(.labels) else {
      throw InputError(DatasetFault.noLabelsFile, file: url.relativePath)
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
