import Basics
import Foundation

extension Document {
  /// Writes `name`.html, `name`.md and the charts that the latter shows.
  func write(name: String, chartFolder: String, in folder: URL) throws {
    let page = "\(name).html"
    try writePage(to: folder.appending(path: page))
    try writeCharts(in: folder.appending(path: chartFolder))
    let markdown = MarkdownRenderer(document: self, chartFolder: chartFolder, page: page)
    try AtomicFile.write(markdown.text, to: folder.appending(path: "\(name).md"))
  }

  func writePage(to url: URL) throws {
    let file = try AtomicFile(url)
    for part in try HTMLRenderer(document: self).parts() { try file.append(Data(part.source.utf8)) }
    try file.commit()
  }

  private func writeCharts(in folder: URL) throws {
    // An earlier report's chart must not outlive its data.
    try ResultFolder.remove(folder)
    for chart in charts {
      try AtomicFile.write(SVGRenderer(chart).file.source, to: folder.appending(path: "\(chart.name).svg"))
    }
  }
}
