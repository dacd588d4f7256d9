import Basics
import Foundation

/// The migration of folders that version 1.0.0 wrote, which have neither a ledger nor a stored choice of photos.
extension RunFolder {
  /// Takes for results the files that only tagbench can have made, which include all that hold photos.
  ///
  /// Nothing tells whether someone has edited a table or a Markdown file, so those are kept when they are replaced.
  func adoptReleasedFiles(into results: ResultFolder) throws {
    guard results.lackedLedger, (try? manifest()) != nil else { return }
    let charts = (try? FileManager.default.contentsOfDirectory(atPath: chartsFolder.path)) ?? []
    let drawn = charts.map { chartsFolder.appending(path: $0) }.filter {
      $0.holds("<!-- Drawn by tagbench. -->")
    }
    let page = reportPage.holds("<p>tagbench report</p>") ? [reportPage] : []
    let stored = [
      manifestFile, recordsFile, aliasesFile, catalogFile, detailsFile, timingsFile, changesFile, choicesFile,
    ]
    for file in stored + page + drawn { try results.adopt(file) }
  }

  /// That version left no other trace of `report --no-photos`. The next report stores the choice.
  var releasedPageHidesPhotos: Bool { reportPage.holds("The photos were left out.") }
}

extension URL {
  fileprivate func holds(_ text: String) -> Bool {
    (try? Data(contentsOf: self, options: .mappedIfSafe))?.range(of: Data(text.utf8)) != nil
  }
}
