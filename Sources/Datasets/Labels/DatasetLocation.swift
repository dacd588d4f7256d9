import Basics
import Foundation

/// Where a dataset's tables are, which is known before any of them is read.
package struct DatasetLocation: Sendable {
  package let labelsFile: URL
  /// Like `catalogFile`, this is only found in a dataset that was named by its folder.
  package let compsFile: URL?
  package let catalogFile: URL?
  private let neighbours: DatasetFiles
  private let isFolder: Bool

  /// `url` is a labels file, or a folder that holds one.
  package init(_ url: URL) throws(InputError) {
    labelsFile = try Dataset.labelsFile(at: url)
    isFolder = url.isFolder
    neighbours = DatasetFiles(in: isFolder ? url : url.deletingLastPathComponent())
    compsFile = isFolder ? try neighbours.file(.comps) : nil
    catalogFile = isFolder ? try neighbours.file(.catalog) : nil
  }

  /// A warning if the labels have a newer namesake in another format.
  var newerNamesake: String? { neighbours.warning(aboutNewerThan: labelsFile) }

  /// Warnings of the comps and catalogs beside the labels that are not read, unless a flag names others.
  package func unreadNeighbours(namesComps: Bool, namesCatalog: Bool) -> [String] {
    var kinds: [DatasetFiles.Kind] = []
    if !namesComps { kinds.append(.comps) }
    if !namesCatalog { kinds.append(.catalog) }
    return kinds.filter { !isFolder && neighbours.has($0) }.map {
      "The \($0.rawValue) file beside \(labelsFile.relativePath) was not read, because the dataset was named by its "
        + "labels file. Name the folder, or pass --\($0.rawValue)."
    }
  }
}
