import Foundation
import Synchronization

/// A folder that a command fills with results, locked against other tagbench processes while this object lives.
///
/// Every `AtomicFile` below an open folder enters its ledger. So a later command knows which files it may
/// replace or remove, without any list of names: those that are still exactly as they were written.
package final class ResultFolder: Sendable {
  private struct Opened {
    var root: [String]
    weak var folder: ResultFolder?
  }

  private struct State {
    var ledger: Ledger
    /// The paths written since the folder was opened.
    var written: Set<String> = []
  }

  private static let opened = Mutex<[Opened]>([])

  package let url: URL
  /// Whether no result was known here: the folder is new, or was written before there were ledgers.
  package let lackedLedger: Bool
  private let wasCreated: Bool
  private let root: [String]
  private let lock: FileLock
  private let state: Mutex<State>

  /// Opens the folder, creating it if need be. `kind` is a word such as `run`; each kind has its own ledger,
  /// so that commands can share a folder. Without `waiting`, a folder that another process holds is refused.
  package init(_ url: URL, kind: String, waiting: Bool = true) throws {
    wasCreated = try Self.create(url)
    let ledgerFile = url.appending(path: ".tagbench-\(kind)")
    // In a folder of links to another, the link would lead to the other's ledger.
    if ledgerFile.isLink { unlink(ledgerFile.path) }
    guard let lock = try FileLock(ledgerFile, waiting: waiting) else {
      throw InputError(OutputFault.folderInUse, file: url.relativePath)
    }
    let ledger = Ledger(at: ledgerFile)
    self.url = url
    self.lock = lock
    root = url.components
    lackedLedger = ledger.digests.isEmpty
    state = Mutex(State(ledger: ledger))
    let entry = Opened(root: root, folder: self)
    Self.opened.withLock { $0.append(entry) }
  }

  deinit {
    // The lines that were added one by one say the same.
    try? state.withLock { try $0.ledger.compact() }
    if wasCreated { rmdir(url.path) }
  }

  /// Lets `write` write a whole new set of results, and then removes the earlier ones that it did not renew.
  package static func replace<Output>(_ url: URL, kind: String, _ write: () throws -> Output) throws -> Output
  {
    let folder = try ResultFolder(url, kind: kind)
    let output = try write()
    let written = folder.state.withLock { $0.written }
    try folder.removeResults { !written.contains($0) }
    return output
  }

  /// Lets `write` renew some of the results.
  package static func update<Output>(_ url: URL, kind: String, _ write: () throws -> Output) throws -> Output
  {
    let folder = try ResultFolder(url, kind: kind)
    defer { withExtendedLifetime(folder) {} }
    return try write()
  }

  /// Removes the result at `url`, or all those below it, from the open folder. The user's files stay.
  package static func remove(_ url: URL) throws {
    guard let folder = containing(url) else { return }
    let target = folder.path(of: url)
    try folder.removeResults { $0 == target || $0.hasPrefix(target + "/") }
  }

  /// Removes the results whose paths are chosen, or none of them if one is read-only.
  package func removeResults(where isChosen: (String) -> Bool = { _ in true }) throws {
    let paths = state.withLock { $0.ledger.digests.keys }.filter(isChosen).sorted()
    try requireWritable(paths)
    for path in paths {
      let file = url.appending(path: path)
      if isResult(file), unlink(file.path) != 0 { throw WriteError(path: file.relativePath) }
      state.withLock { $0.ledger.settle(path, at: nil) }
    }
  }

  /// Throws if any result is read-only.
  package func requireWritableResults() throws {
    try requireWritable(state.withLock { $0.ledger.digests.keys.sorted() })
  }

  /// Removes the half-written files of a process that was killed.
  package func removeLeftovers(in folder: URL) {
    let names = (try? FileManager.default.contentsOfDirectory(atPath: folder.path)) ?? []
    for name in names where name.hasSuffix(TemporaryFile.suffix) { unlink(folder.appending(path: name).path) }
  }

  /// Takes a file, as it now is, for a result. It is for those written before there were ledgers.
  package func adopt(_ file: URL) throws {
    guard file.isPlainFile else { return }
    let digest = try Digest.hex(ofFile: file)
    try state.withLock { try $0.ledger.add(digest, for: path(of: file)) }
  }

  /// The innermost open folder that `file` lies in.
  static func containing(_ file: URL) -> ResultFolder? {
    let components = file.components
    let candidates = opened.withLock { opened in
      opened.removeAll { $0.folder == nil }
      return opened.filter { components.starts(with: $0.root) }
    }
    return candidates.reversed().max { $0.root.count < $1.root.count }?.folder
  }

  func install(_ temporary: TemporaryFile, at file: URL) throws {
    let path = path(of: file)
    let digest = try Digest.hex(ofFile: temporary.url)
    // Once the new digest is listed, a file that already has these very bytes is no loss either.
    try state.withLock { try $0.ledger.add(digest, for: path) }
    if !isResult(file) { try Backup.setAside(file) }
    try temporary.move(to: file)
    state.withLock { state in
      state.ledger.settle(path, at: digest)
      state.written.insert(path)
    }
  }

  private func requireWritable(_ paths: [String]) throws {
    for path in paths { try url.appending(path: path).requireWritable() }
  }

  private func isResult(_ file: URL) -> Bool {
    guard file.isPlainFile, let digest = try? Digest.hex(ofFile: file) else { return false }
    return state.withLock { $0.ledger.digests[path(of: file)]?.contains(digest) ?? false }
  }

  private func path(of file: URL) -> String { file.components.dropFirst(root.count).joined(separator: "/") }

  /// Says whether the folder was missing.
  private static func create(_ url: URL) throws -> Bool {
    let isMissing = !url.isTaken
    do {
      try FileManager.default.createDirectory(at: url, withIntermediateDirectories: true)
    } catch CocoaError.fileWriteOutOfSpace {
      throw WriteError(path: url.relativePath, code: ENOSPC)
    } catch {
      throw InputError(OutputFault.unwritableFolder, file: url.relativePath)
    }
    return isMissing
  }
}

extension URL {
  fileprivate var components: [String] { absoluteURL.standardized.pathComponents }
}
