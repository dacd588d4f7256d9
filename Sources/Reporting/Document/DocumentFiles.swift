import Basics
import Foundation

extension Document {
  /// Writes `name`.html, `name`.md and the charts that the latter shows.
  func write(name: String, chartFolder: String, in folder: URL) throws {
    let page = "\(name).html"
    try AtomicFile.write(HTMLRenderer(document: self).page(), to: folder.appending(path: page))
    try writeCharts(in: folder.appending(path: chartFolder))
    let markdown = MarkdownRenderer(document: self, chartFolder: chartFolder, page: page)
    try AtomicFile.write(markdown.text, to: folder.appending(path: "\(name).md"))
  }

  private func writeCharts(in folder: URL) throws {
    // An earlier report's chart must not outlive its data, but a user's own file is not ours to remove.
    for file in (try? FileManager.default.contentsOfDirectory(at: folder, includingPropertiesForKeys: nil))
      ?? []
    where file.pathExtension == "svg" {
      let isOurs = (try? String(contentsOf: file, encoding: .utf8))?.hasPrefix(SVGRenderer.signature.source)
      if isOurs == true { try? FileManager.default.removeItem(at: file) }
    }
    for chart in charts {
      try AtomicFile.write(SVGRenderer(chart).file.source, to: folder.appending(path: "\(chart.name).svg"))
    }
  }
}
