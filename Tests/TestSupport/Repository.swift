import Foundation

/// Where tests find their data.
package enum Repository {
  package static let root = URL(filePath: #filePath).resolvingSymlinksInPath()
    .deletingLastPathComponent().deletingLastPathComponent().deletingLastPathComponent()

  /// The folder of real photos, sales and exports, which cannot be redistributed; tests skip without it.
  package static let realData = ProcessInfo.processInfo.environment["TAGBENCH_REAL_DATA"].map {
    URL(filePath: $0)
  }

  package static func file(_ path: String) -> URL { root.appending(path: path) }
}
