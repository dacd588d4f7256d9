import Basics
import Foundation
import Tables

/// The tables in a dataset's folder.
struct DatasetFiles: Sendable {
  enum Kind: String { case labels, comps, catalog }

  private static let types = ["csv", "tsv", "xlsx"]

  private let folder: URL
  private let names: [String]

  init(in folder: URL) {
    self.folder = folder
    names = ((try? FileManager.default.contentsOfDirectory(atPath: folder.path)) ?? []).sorted(by: >)
  }

  func has(_ kind: Kind) -> Bool { !files(named: kind.rawValue).isEmpty }

  /// The folder's table of this kind. Of several, any could be out of date.
  func file(_ kind: Kind) throws(InputError) -> URL? {
    let files = files(named: kind.rawValue)
    guard files.count <= 1 else {
      throw InputError(DatasetFault.rivalFiles(files.map(\.lastPathComponent)), file: folder.relativePath)
    }
    return files.first
  }

  /// A warning if a file that the user named has a newer namesake in another format.
  func warning(aboutNewerThan file: URL) -> String? {
    func saved(_ url: URL) -> Date {
      (try? url.resourceValues(forKeys: [.contentModificationDateKey]).contentModificationDate)
        ?? .distantPast
    }
    let namesakes = files(named: file.deletingPathExtension().lastPathComponent.lowercased())
    return namesakes.first { saved($0) > saved(file) }.map {
      "\(file.relativePath) was read, but \($0.lastPathComponent) beside it is newer. Check that you named the right one."
    }
  }

  private func files(named stem: String) -> [URL] {
    Self.types.flatMap { type in names.filter { $0.lowercased() == "\(stem).\(type)" } }
      .map { folder.appending(path: $0) }
  }
}
