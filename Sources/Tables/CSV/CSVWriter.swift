import Basics
import Foundation

/// Writes a CSV file row by row; the file appears whole on `commit()`, or not at all.
package final class CSVWriter {
  private static let batchBytes = 1 << 18

  private let file: AtomicFile
  private var batch: [UInt8] = []

  package init(_ url: URL, header: [String]) throws(WriteError) {
    file = try AtomicFile(url)
    try append(header)
  }

  package static func write(header: [String], rows: some Sequence<[String]>, to url: URL) throws {
    let writer = try CSVWriter(url, header: header)
    for row in rows { try writer.append(row) }
    try writer.commit()
  }

  package func append(_ row: [String]) throws(WriteError) {
    CSV.append(row, to: &batch)
    if batch.count >= Self.batchBytes { try flush() }
  }

  package func commit() throws {
    try flush()
    try file.commit()
  }

  private func flush() throws(WriteError) {
    try file.append(batch)
    batch.removeAll(keepingCapacity: true)
  }
}
