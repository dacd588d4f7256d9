import Basics
import Foundation

/// details/report.json: how the user asked for the report to be drawn.
private struct ReportChoices: VersionedDocument {
  static let currentFormatVersion = 1

  var formatVersion = currentFormatVersion
  var showsPhotos: Bool
}

extension RunFolder {
  var choicesFile: URL { detailsFolder.appending(path: "report.json") }

  /// Whether a report of this run may show the photos that it kept.
  package func showsPhotos() throws -> Bool {
    try ReportChoices.read(from: choicesFile, as: .reportChoices)?.showsPhotos ?? !releasedPageHidesPhotos
  }

  /// Stores the choice for every later report.
  package func write(showsPhotos: Bool) throws {
    try AtomicFile.write(StoredJSON.document(ReportChoices(showsPhotos: showsPhotos)), to: choicesFile)
  }
}
