import Basics
import Foundation

extension Document {
  /// Writes `name`.html, `name`.md and the charts that the latter shows.
  func write(name: String, chartFolder: String, in folder: URL) throws {
    let page = "\(name).html"
    let file = try AtomicFile(folder.appending(path: page))
    for part in try HTMLRenderer(document: self).parts() { try file.append(Data(part.source.utf8)) }
    try file.commit()

    try writeCharts(in: folder.appending(path: chartFolder))
    let markdown = MarkdownRenderer(document: self, chartFolder: chartFolder, page: page)
    try AtomicFile.write(markdown.text, to: folder.appending(path: "\(name).md"))
  }

  private func writeCharts(in folder: URL) throws {
    // An earlier report's chart must not outlive its data.
    try ResultFolder.remove(folder)
    for chart in charts {
      try AtomicFile.write(SVGRenderer(chart).file.source, to: folder.appending(path: "\(chart.name).svg"))
    }
  }
}
