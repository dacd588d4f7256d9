import Basics
import Tables

/// The ids of a dataset, for the files that refer to its samples.
package struct SampleIDs {
  private let ids: Set<String>
  private let file: String
  /// The ids that are paths, by their last part.
  private let paths: [Substring?: [String]]

  package init(_ ids: [String], in file: String) {
    self.ids = Set(ids)
    self.file = file
    paths = Dictionary(grouping: ids.filter { $0.contains("/") }) { $0.split(separator: "/").last }
  }

  /// The sample that a row names; an id that is a path may have Windows slashes.
  package func id(_ written: String?, in row: Row) throws(InputError) -> String {
    guard let written else { throw row.error(DatasetFault.noID) }
    return try id(written) { row.error($0) }
  }

  /// The sample with this id; `error` makes the error that says where a fault lies.
  package func id(_ written: String, error: (DatasetFault) -> InputError) throws(InputError) -> String {
    if let id = [written, written.withForwardSlashes].first(where: ids.contains) { return id }
    // Runs hide the start of a full path, so either side may hold only its end.
    let path = written.withForwardSlashes
    let matches = paths[path.split(separator: "/").last, default: []].filter {
      Self.isEnd($0, of: path) || Self.isEnd(path, of: $0)
    }
    if matches.count == 1 { return matches[0] }
    throw error(.unknownID(written, labelsFile: file, meant: ids.nearest(to: written)))
  }

  private static func isEnd(_ cut: String, of path: String) -> Bool {
    cut.hasPrefix(PathMask.mark) && path.hasSuffix(cut.dropFirst())
  }
}
