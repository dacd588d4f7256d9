import Basics
import Foundation
import RunRecord
import Workers

/// The folder that a run is written to, held against other runs for as long as this object lives.
package final class OutputFolder {
  private static let lockName = ".lock"

  /// What a run, its reports and its comparisons write. Anything else in the folder is the user's, and stays.
  private static let products =
    [
      "run.json", "records.jsonl", "report.md", "report.html", "samples.csv", "samples-excel.csv",
      "metrics.csv",
      "calibration.csv", "calibration-identification.csv", "calibration-pricing.csv", "bands.csv",
      "thresholds.csv", "slices.csv", "pricing.csv", "failures.csv", "timings.csv", "factors.csv",
    ] + ComparisonFile.allCases.map(\.rawValue)

  /// Likewise in its subfolders. A chart is known by its first line instead.
  private static let details = [
    "aliases.json", "baseline.json", "catalog.json", "samples.jsonl", "timings.jsonl",
  ]
  private static let chartSignature = Data("<!-- Drawn by tagbench. -->".utf8)

  package let folder: RunFolder
  /// Whether an earlier run was cut short here.
  package let isResumed: Bool
  private let lock: FileLock

  /// Takes a new or empty folder, or that of an unfinished run; with `force`, that of a finished one too.
  package init(_ url: URL, force: Bool) throws {
    folder = RunFolder(url)
    _ = try Self.inspect(folder, force: force)
    do {
      try FileManager.default.createDirectory(at: url, withIntermediateDirectories: true)
    } catch CocoaError.fileWriteOutOfSpace {
      throw WriteError(path: url.relativePath, code: ENOSPC)
    } catch {
      throw Self.unwritable(url)
    }
    guard let lock = try FileLock(url.appending(path: Self.lockName), waiting: false) else {
      throw InputError(
        "another tagbench is writing to this folder", file: url.relativePath,
        remedy: "Wait for it to end, or choose another --out.")
    }
    self.lock = lock
    // Again, because the lock's last holder may have finished a run in between.
    isResumed = try Self.inspect(folder, force: force)
  }

  deinit { unlink(folder.url.appending(path: Self.lockName).path) }

  /// Marks the folder unfinished, then clears it of an earlier run's results. The journal stays.
  func begin(_ manifest: RunManifest) throws {
    // Writing through a link would change another run.
    try Self.remove(from: folder.url) {
      ["run.json", "details", "charts"].contains($0.lastPathComponent) && $0.isLink
    }
    try folder.write(manifest)
    try Self.remove(from: folder.url) {
      Self.isProduct($0, among: Self.products) && $0 != folder.manifestFile
    }
    try Self.remove(from: folder.detailsFolder) { Self.isProduct($0, among: Self.details) }
    let charts = folder.url.appending(path: "charts")
    try Self.remove(from: charts, where: Self.isChart)
    // These fail, as they should, where the user keeps files of their own.
    rmdir(folder.detailsFolder.path)
    rmdir(charts.path)
  }

  /// Marks the run finished, which must be the last thing written.
  func complete(_ manifest: RunManifest) throws {
    try folder.write(manifest)
    try Self.remove(from: folder.url) { $0.lastPathComponent.hasPrefix(Journal.fileName) }
  }

  private static func remove(from folder: URL, where isUnwanted: (URL) -> Bool) throws {
    let names = (try? FileManager.default.contentsOfDirectory(atPath: folder.path)) ?? []
    for file in names.map({ folder.appending(path: $0) }) where isUnwanted(file) {
      try FileManager.default.removeItem(at: file)
    }
  }

  /// Whether the file has one of these names, or is an `AtomicFile` of one that a killed run never committed.
  private static func isProduct(_ file: URL, among names: [String]) -> Bool {
    let name = file.lastPathComponent
    let isLeftOver = name.hasSuffix(".tmp") && names.contains { name.hasPrefix(".\($0).") }
    return names.contains(name) || isLeftOver
  }

  private static func isChart(_ file: URL) -> Bool {
    guard file.pathExtension == "svg", let bytes = try? Data(contentsOf: file, options: .mappedIfSafe) else {
      return false
    }
    return bytes.starts(with: chartSignature)
  }

  private static func unwritable(_ url: URL) -> InputError {
    InputError("no folder can be written here", file: url.relativePath, remedy: "Choose another --out.")
  }

  /// Throws unless the folder may be written to, and says whether it holds an unfinished run.
  private static func inspect(_ folder: RunFolder, force: Bool) throws -> Bool {
    let path = folder.url.relativePath
    guard FileManager.default.fileExists(atPath: folder.url.path) else { return false }
    guard let names = try? FileManager.default.contentsOfDirectory(atPath: folder.url.path) else {
      throw unwritable(folder.url)
    }
    let manifest = try? folder.manifest()
    if manifest?.complete == false { return true }
    // A run.json that cannot be read is ours only if the records lie beside it.
    let holdsDamagedRun = folder.holdsRun && names.contains(folder.recordsFile.lastPathComponent)
    if manifest != nil || holdsDamagedRun {
      guard !force else { return false }
      throw InputError(
        "this folder already holds a \(manifest == nil ? "" : "finished ")run", file: path,
        remedy: "Choose another --out, or pass --force to replace it.")
    }
    guard let other = names.filter({ !$0.hasPrefix(".") && $0 != "lost+found" }).min() else { return false }
    throw InputError(
      "this folder is not a run, and holds other files such as \(other)", file: path,
      remedy: "Choose a new or empty folder for --out.")
  }
}

extension URL {
  fileprivate var isLink: Bool { (try? FileManager.default.destinationOfSymbolicLink(atPath: path)) != nil }
}
