import Basics
import Foundation

/// Writes a CSV file row by row; the file appears whole on `commit()`, or not at all.
package final class CSVWriter {
  private let file: AtomicFile
  private var line: [UInt8] = []

  package init(_ url: URL, header: [String]) throws(WriteError) {
    file = try AtomicFile(url)
    try append(header)
  }

  package static func write(header: [String], rows: some Sequence<[String]>, to url: URL) throws(WriteError) {
    let writer = try CSVWriter(url, header: header)
    for row in rows { try writer.append(row) }
    try writer.commit()
  }

  package func append(_ row: [String]) throws(WriteError) {
    line.removeAll(keepingCapacity: true)
    CSV.append(row, to: &line)
    try file.append(line)
  }

  package func commit() throws(WriteError) { try file.commit() }
}
