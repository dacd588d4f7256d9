/// Cuts the folders off full paths, which tell of people and machines, whatever system they come from.
package struct PathMask {
  /// What stands for the folders that were cut.
  package static let mark = "…/"

  /// The fewest trailing components that keep the ids distinct.
  private let depth: Int

  package init(ids: some Sequence<String>) {
    let paths = ids.compactMap(Self.components)
    let deepest = paths.map(\.count).max() ?? 1
    func keepsDistinct(_ depth: Int) -> Bool { Set(paths.map { $0.suffix(depth) }).count == paths.count }
    depth = (1..<deepest).first(where: keepsDistinct) ?? deepest
  }

  /// The id, or `…/` and its end when it is a full path.
  package func id(_ id: String) -> String {
    Self.components(of: id).map { Self.mark + $0.suffix(depth).joined(separator: "/") } ?? id
  }

  /// The text with the folders of each full path in it left out.
  ///
  /// A path starts at a root, a drive, a server, a home folder or a URL's scheme. Where a message has cut one
  /// short with "…", its last part may be a folder too.
  package static func text(_ text: String) -> String {
    guard text.utf8.contains(where: isSlash) else { return text }
    let folders =
      #/
      (^|[\s"“'(\[<=|,;])
      (?:[A-Za-z][A-Za-z0-9+.\-]*:|~[\w.\-]*)? [/\\]{1,4}
      [^\s/\\][^"”\n|]*[/\\]
      (?:[^"”\n|]*…)?
      /#
    return text.replacing(folders) { $0.1 + mark }
  }

  private static func components(of id: String) -> [String]? {
    guard let slash = id.utf8.firstIndex(where: isSlash) else { return nil }
    let start = id.utf8[..<slash]
    guard start.isEmpty || start.first == UInt8(ascii: "~") || start.last == UInt8(ascii: ":") else {
      return nil
    }
    let components = id.utf8.split(whereSeparator: isSlash).map { String(decoding: $0, as: UTF8.self) }
    return components.count > 1 ? components : nil
  }

  private static func isSlash(_ byte: UInt8) -> Bool {
    byte == UInt8(ascii: "/") || byte == UInt8(ascii: "\\")
  }
}
