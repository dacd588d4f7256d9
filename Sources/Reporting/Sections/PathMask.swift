/// Keeps absolute paths, which tell of people and machines, out of a report.
struct PathMask {
  /// The fewest trailing components that keep the run's ids distinct.
  private let depth: Int

  init(ids: some Sequence<String>) {
    let paths = ids.compactMap(Self.components)
    let deepest = paths.map(\.count).max() ?? 1
    func keepsDistinct(_ depth: Int) -> Bool { Set(paths.map { $0.suffix(depth) }).count == paths.count }
    depth = (1..<deepest).first(where: keepsDistinct) ?? deepest
  }

  /// The id, or `…/` and its end when it is an absolute path.
  func id(_ id: String) -> String {
    Self.components(of: id).map { "…/" + $0.suffix(depth).joined(separator: "/") } ?? id
  }

  /// The text with the folders of each absolute path in it left out.
  static func text(_ text: String) -> String {
    guard text.utf8.contains(where: { $0 == UInt8(ascii: "/") || $0 == UInt8(ascii: "\\") }) else {
      return text
    }
    let folders = #/(^|[\s"“'(=])(?:[A-Za-z]:)?[/\\]{1,2}[^\s/\\][^"”\n]*[/\\]/#
    return text.replacing(folders) { "\($0.1)…/" }
  }

  private static func components(of id: String) -> [Substring]? {
    let startsAtRoot = id.utf8.first == UInt8(ascii: "/")
    let startsAtDrive = id.utf8.dropFirst().starts(with: ":/".utf8)
    guard startsAtRoot || startsAtDrive else { return nil }
    let components = id.split(separator: "/")
    return components.count > 1 ? components : nil
  }
}
