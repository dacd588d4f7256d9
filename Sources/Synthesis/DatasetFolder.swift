import Basics
import Foundation

/// The files of a generated dataset.
package struct DatasetFolder: Sendable {
  private static let heading = "# Synthetic tag dataset"

  let url: URL
  private let results: ResultFolder

  var labels: URL { url.appending(path: "labels.csv") }
  var comps: URL { url.appending(path: "comps.csv") }
  var catalog: URL { url.appending(path: "catalog.csv") }
  var observations: URL { url.appending(path: "observations.jsonl") }
  private var readme: URL { url.appending(path: "README.md") }

  static func imagePaths(of sample: SyntheticSample) -> [String] {
    sample.shots.indices.map { "images/\(sample.name(ofShot: $0)).jpg" }
  }

  /// Takes a new or empty folder for `recipe`. With `replacing` it also takes one that was generated before,
  /// but never any other: real labels cannot be made again.
  package init(claiming url: URL, for recipe: Recipe, replacing: Bool) throws {
    let earlierNotice = try Self.inspect(url, replacing: replacing)
    self.url = url
    results = try ResultFolder(url, kind: "dataset", waiting: false)
    if results.lackedLedger, let earlierNotice { try migrateReleasedFiles(madeBy: earlierNotice) }
    try results.removeResults()
    try AtomicFile.write(Self.notice(for: recipe), to: readme)
  }

  /// Throws unless the folder may be written to, and returns the README of the dataset that it holds.
  private static func inspect(_ url: URL, replacing: Bool) throws(InputError) -> String? {
    guard url.isTaken, (try? FileManager.default.contentsOfDirectory(atPath: url.path)) != [] else {
      return nil
    }
    guard let notice = try? String(contentsOf: url.appending(path: "README.md"), encoding: .utf8),
      notice.hasPrefix(heading)
    else {
      throw InputError(OutputFault.notAGeneratedDataset, file: url.relativePath)
    }
    guard replacing else {
      throw InputError(OutputFault.generatedDatasetExists, file: url.relativePath)
    }
    return notice
  }

  /// Version 1.0.0 kept no ledger. Its photos are known by their names, and its tables may have been edited.
  private func migrateReleasedFiles(madeBy notice: String) throws {
    let images = url.appending(path: "images")
    let names = (try? FileManager.default.contentsOfDirectory(atPath: images.path)) ?? []
    for name in names where name.wholeMatch(of: /syn-g?[0-9]+(?:[a-z]|-[0-9])\.jpg/) != nil {
      try results.adopt(images.appending(path: name))
    }
    if notice.contains(" --brands ") { try Backup.setAside(catalog) }
    if notice.contains(" --observations ") { try Backup.setAside(observations) }
  }

  private static func notice(for recipe: Recipe) -> String {
    """
    \(heading)

    Every tag, label, price and listing here is synthetic, made by:

        \(recipe.command) --out DIR

    It exercises the harness, and says nothing about accuracy on real tags or about real prices.
    Real brands appear by name only, with no registered number but those in tagbench's catalog.
    Brands with an RN from 900000 up are fictional, as are all style numbers.

    """
  }
}
