import Basics
import Foundation
import RunRecord
import Workers

/// The folder that a run is written to, held against other runs for as long as this object lives.
package final class OutputFolder {
  package let folder: RunFolder
  /// Whether an earlier run was cut short here.
  package let isResumed: Bool
  private let results: ResultFolder

  /// Takes a new or empty folder, or that of an unfinished run; with `force`, that of a finished one too.
  package init(_ url: URL, force: Bool) throws {
    folder = RunFolder(url)
    _ = try Self.inspect(folder, force: force)
    results = try folder.openResults(waiting: false)
    // Again, because the lock's last holder may have finished a run in between.
    isResumed = try Self.inspect(folder, force: force)
  }

  /// Marks the folder unfinished, then clears it of an earlier run's results. The journal stays.
  func begin(_ manifest: RunManifest) throws {
    try results.requireWritableResults()
    let subfolders = [folder.detailsFolder, folder.chartsFolder]
    // Writing through a link would change another run.
    for link in subfolders where link.isLink { try Backup.setAside(link) }
    try folder.write(manifest)
    try results.removeResults { $0 != folder.manifestFile.lastPathComponent }
    try folder.removeComparison()
    for place in [folder.url] + subfolders { results.removeLeftovers(in: place) }
    // This fails, as it should, where the user keeps files of their own.
    for subfolder in subfolders { rmdir(subfolder.path) }
  }

  /// Marks the run finished, which must be the last thing written.
  func complete(_ manifest: RunManifest) throws {
    try folder.write(manifest)
    Journal.remove(from: folder.url)
  }

  /// Throws unless the folder may be written to, and says whether it holds an unfinished run.
  private static func inspect(_ folder: RunFolder, force: Bool) throws -> Bool {
    let path = folder.url.relativePath
    guard FileManager.default.fileExists(atPath: folder.url.path) else { return false }
    guard let names = try? FileManager.default.contentsOfDirectory(atPath: folder.url.path) else {
      throw InputError(OutputFault.unwritableFolder, file: path)
    }
    let manifest = try? folder.manifest()
    if manifest?.complete == false { return true }
    // A run.json that cannot be read is ours only if the records lie beside it.
    let holdsDamagedRun = folder.holdsRun && names.contains(folder.recordsFile.lastPathComponent)
    if manifest != nil || holdsDamagedRun {
      guard !force else { return false }
      throw InputError(RunFault.folderHoldsRun(isFinished: manifest != nil), file: path)
    }
    guard let other = names.filter({ !$0.hasPrefix(".") && $0 != "lost+found" }).min() else { return false }
    throw InputError(RunFault.folderHoldsOtherFiles(example: other), file: path)
  }
}
