import Basics
import Datasets
import Foundation
import Tables

/// Serves the labelling page of one dataset, for as long as this object lives.
package final class LabellingServer {
  private let server: LoopbackServer

  /// Port 0 takes any free one. Throws `InputError` for labels that cannot be edited, or a port that is taken.
  package init(_ setup: LabellingSetup, port: UInt16) throws {
    let session = try LabellingSession(setup)
    server = try LoopbackServer(port: port, handler: Routes(session: session).respond)
    Thread.detachNewThread(session.readLabelledSamples)
  }

  /// Throws for a workbook or a read-only file, before any model is loaded for it.
  package static func requireEditableLabels(in dataset: URL, options: TableOptions) throws {
    let file = try Dataset.labelsFile(at: dataset)
    _ = try TableEditor(at: file, columns: LabelColumn.all, encoding: options.encoding)
    try file.resolvingSymlinksInPath().requireWritable()
  }

  /// Where to point a browser; it holds the secret that every request needs.
  package var address: String { server.address }
}
