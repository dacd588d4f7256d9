import Foundation

extension URL {
  /// Whether both paths lead to one place, so that writing to one would destroy the other.
  package func isSamePlace(as other: URL) -> Bool {
    resolvingSymlinksInPath().path == other.resolvingSymlinksInPath().path
  }
}
