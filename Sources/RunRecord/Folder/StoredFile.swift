import Basics
import Foundation
import TagPipeline

/// A JSON or JSON Lines file of a run folder.
package struct StoredFile: Sendable {
  private let url: URL

  package init(_ url: URL) { self.url = url }

  func document<Value: Decodable>(_ type: Value.Type) throws -> Value {
    do {
      return try StoredJSON.decode(type, from: contents())
    } catch let error as DecodingError {
      throw damage(.undecodable(error))
    } catch let broken as SettingRequirement {
      throw damage(.brokenRequirement(broken))
    }
  }

  /// The bytes of each line that is not blank, without its line feed.
  package func rawLines() throws -> [Data] {
    let data = try contents()
    var lines: [Data] = []
    data.withUnsafeBytes { bytes in
      guard let first = bytes.baseAddress else { return }
      var start = 0
      while start < bytes.count {
        let lineFeed = memchr(first + start, Int32(UInt8(ascii: "\n")), bytes.count - start)
        let end = lineFeed.map { first.distance(to: $0) } ?? bytes.count
        if bytes[start..<end].contains(where: { $0 > UInt8(ascii: " ") }) { lines.append(data[start..<end]) }
        start = end + 1
      }
    }
    return lines
  }

  /// Every line, or those at `indices` in that order, decoded on all cores.
  func lines<Value: Decodable & Sendable>(_ type: Value.Type, at indices: [Int]? = nil) throws -> [Value] {
    let lines = try rawLines()
    let indices = indices ?? Array(lines.indices)
    guard indices.allSatisfy(lines.indices.contains) else { throw damage(.missingLines) }
    return try indices.parallelBatches { batch in
      let decoder = LineDecoder()
      return try batch.map { index in
        do {
          return try lines[index].withUnsafeBytes { try decoder.decode(type, from: $0) }
        } catch {
          throw damage(.line(path: (error as? LineDecoder.Mismatch)?.path ?? []), row: index + 1)
        }
      }
    }
  }

  func contentsIfPresent() throws -> Data? { isPresent ? try contents() : nil }

  func write(lines values: [some Encodable & Sendable]) throws {
    let file = try AtomicFile(url)
    for line in try values.parallelBatches({ try $0.map { try LineEncoder.line($0) } }) {
      try file.append(line)
    }
    try file.commit()
  }

  func damage(_ damage: StoredFault.Damage, row: Int? = nil) -> InputError {
    InputError(StoredFault.damagedRun(damage), file: url.relativePath, row: row)
  }

  var isPresent: Bool { FileManager.default.fileExists(atPath: url.path) }

  private func contents() throws -> Data {
    guard let data = try? Data(contentsOf: url, options: .alwaysMapped) else {
      throw damage(.missingFile)
    }
    return data
  }
}
