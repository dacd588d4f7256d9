import Basics
import Foundation

/// The files of a generated dataset.
package struct DatasetFolder: Sendable {
  private static let heading = "# Synthetic tag dataset"

  let url: URL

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
    self.url = url
    if !isNewOrEmpty {
      try checkReplacement(by: recipe, isAllowed: replacing)
      try removeGeneratedFiles()
    }
    try AtomicFile.write(Self.notice(for: recipe), to: readme)
  }

  private var isNewOrEmpty: Bool {
    guard FileManager.default.fileExists(atPath: url.path) else { return true }
    return (try? FileManager.default.contentsOfDirectory(atPath: url.path)) == []
  }

  /// The folder's README, or nothing.
  private var earlierNotice: String { (try? String(contentsOf: readme, encoding: .utf8)) ?? "" }

  /// A user may have put a phone's own observations beside generated photos.
  private var hasGeneratedObservations: Bool { earlierNotice.contains(" --observations ") }

  private func checkReplacement(by recipe: Recipe, isAllowed: Bool) throws(InputError) {
    guard earlierNotice.hasPrefix(Self.heading) else {
      throw InputError(
        "this exists and is no generated dataset", file: url.relativePath,
        remedy: "Give --out a new or empty folder.")
    }
    guard isAllowed else {
      throw InputError(
        "this already holds a generated dataset", file: url.relativePath,
        remedy: "Give --out another folder, or add --force to replace it.")
    }
    let hasOwnObservations =
      !hasGeneratedObservations && FileManager.default.fileExists(atPath: observations.path)
    if recipe.form == .observation, hasOwnObservations {
      throw InputError(
        "this was not generated, and would be replaced", file: observations.relativePath,
        remedy: "Move it away, or give --out another folder.")
    }
  }

  private func removeGeneratedFiles() throws {
    let images = url.appending(path: "images")
    let names = (try? FileManager.default.contentsOfDirectory(atPath: images.path)) ?? []
    var files = [labels, comps, catalog]
    if hasGeneratedObservations { files.append(observations) }
    files += names.filter { $0.hasPrefix("syn-") && $0.hasSuffix(".jpg") }.map { images.appending(path: $0) }
    for file in files {
      guard unlink(file.path) == 0 || errno == ENOENT else { throw WriteError(path: file.relativePath) }
    }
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
