import Foundation

/// The hidden file in which a result folder lists what tagbench wrote there: a digest and a path on each line.
///
/// A line is added before its file gets its name, so a killed process leaves no result unlisted. A ledger that
/// is lost or damaged only makes results pass for the user's files, which are kept.
struct Ledger {
  private static let heading = "# Written by tagbench, and replaced only while unchanged. Format 1.\n"

  private let file: URL
  /// By path. A process that was killed as it replaced a file leaves two digests for it.
  private(set) var digests: [String: Set<String>] = [:]

  init(at file: URL) {
    self.file = file
    let text = (try? String(contentsOf: file, encoding: .utf8)) ?? ""
    for line in text.split(separator: "\n") {
      let parts = line.split(separator: " ", maxSplits: 1).map(String.init)
      // A folder from elsewhere must not be able to name files outside itself.
      guard parts.count == 2, parts[0] != "#", !parts[1].split(separator: "/").contains("..") else {
        continue
      }
      digests[parts[1], default: []].insert(parts[0])
    }
  }

  /// Notes that the file at `path` is about to have this digest.
  mutating func add(_ digest: String, for path: String) throws(WriteError) {
    let descriptor = open(file.path, O_WRONLY | O_APPEND | O_CLOEXEC)
    guard descriptor >= 0 else { throw WriteError(path: file.relativePath) }
    defer { close(descriptor) }
    guard Data("\(digest) \(path)\n".utf8).writeAll(to: descriptor) else {
      throw WriteError(path: file.relativePath)
    }
    digests[path, default: []].insert(digest)
  }

  /// Notes that the file at `path` now has this digest alone or, with `nil`, is no longer a result.
  mutating func settle(_ path: String, at digest: String?) { digests[path] = digest.map { [$0] } }

  /// Writes the ledger afresh and in order, so that equal results give equal folders.
  func compact() throws(WriteError) {
    guard !digests.isEmpty else {
      unlink(file.path)
      return
    }
    let copy = try TemporaryFile(beside: file, permissions: file.permissions)
    try copy.append(Data(Self.heading.utf8))
    for (path, known) in digests.sorted(by: { $0.key < $1.key }) {
      for digest in known.sorted() { try copy.append(Data("\(digest) \(path)\n".utf8)) }
    }
    try copy.finish(durable: false)
    try copy.move(to: file)
  }
}
