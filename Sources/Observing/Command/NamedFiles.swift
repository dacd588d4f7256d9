import Basics
import Foundation

/// The files that a shell command names, such as its program, its script and its weights.
///
/// Any word that could be a path is tried. Too many files cost a needless reading; too few give a stale cache.
struct NamedFiles {
  /// A word, with any quoted parts, or a redirection of output together with its target.
  private static var word: Regex<Substring> {
    /(?:\d?>+[&|]?\s*)?(?:"(?:[^"\\]|\\.)*"|'[^']*'|\\.|[^\s"'\\;&|<>()])+/
  }
  /// How deep quoted commands are followed, as in `bash -c "python read.py"`.
  private static let deepestQuoting = 2

  /// In the order in which the command names them.
  private(set) var files: [URL] = []
  /// Where a relative path may start: here, and wherever the command changes to.
  private var workingFolders = [URL.currentDirectory()]

  init(in command: String) { search(command, depth: 0) }

  /// A digest of the files' contents, which does not depend on where they lie.
  func digest() throws -> String { Digest.hex(of: try files.map(Digest.hex(ofFile:))) }

  private mutating func search(_ command: String, depth: Int) {
    var previous = ""
    for match in command.matches(of: Self.word) where !Self.isRedirection(match.output) {
      for word in Self.expanded(String(match.output)) {
        if previous == "cd" {
          workingFolders += places(of: word + "/")
        } else {
          take(word, depth: depth)
        }
        previous = word
      }
    }
  }

  private mutating func take(_ word: String, depth: Int) {
    // As in --weights=a.onnx, MODEL=a.onnx or a.onnx,b.onnx.
    let parts = word.split { "=,:".contains($0) }.map(String.init)
    for path in [word] + parts where !path.isEmpty {
      for place in places(of: path) { add(place) }
    }
    if let program = Self.program(named: word) { add(program) }
    if word.contains(" "), depth < Self.deepestQuoting { search(word, depth: depth + 1) }
  }

  private func places(of path: String) -> [URL] { workingFolders.map { URL(filePath: path, relativeTo: $0) } }

  /// Takes a file, or the files that lie directly in a folder.
  private mutating func add(_ place: URL) {
    var candidates = [place]
    if place.standardizedFileURL.path != "/" {
      let names = (try? FileManager.default.contentsOfDirectory(atPath: place.path)) ?? []
      candidates += names.sorted().map { place.appending(path: $0) }
    }
    for file in candidates.map(\.standardizedFileURL) where Self.isReadableFile(file) {
      if !files.contains(file) { files.append(file) }
    }
  }

  private static func isRedirection(_ word: Substring) -> Bool { word.trimmingPrefix(/\d/).hasPrefix(">") }

  private static func isReadableFile(_ url: URL) -> Bool {
    var status = stat()
    guard stat(url.path, &status) == 0, status.st_mode & S_IFMT == S_IFREG else { return false }
    return access(url.path, R_OK) == 0
  }

  private static func program(named name: String) -> URL? {
    guard !name.isEmpty, !name.contains("/") else { return nil }
    let folders = ProcessInfo.processInfo.environment["PATH"]?.split(separator: ":") ?? []
    return folders.lazy.map { URL(filePath: "\($0)/\(name)") }.first(where: isReadableFile)
  }

  /// The word as the shell would pass it on: unquoted, with variables, `~` and wildcards filled in.
  private static func expanded(_ word: String) -> [String] {
    var result = wordexp_t()
    guard wordexp(word, &result, Int32(WRDE_NOCMD)) == 0 else { return [word] }
    defer { wordfree(&result) }
    return (0..<result.we_wordc).compactMap { result.we_wordv[$0].map { String(cString: $0) } }
  }
}
