import Basics
import Foundation
import TagPipeline

/// A JSON or JSON Lines file of a run folder.
package struct StoredFile: Sendable {
  /// How many lines a worker decodes at a time.
  private static let batchSize = 512

  private let url: URL

  package init(_ url: URL) { self.url = url }

  func document<Value: Decodable>(_ type: Value.Type) throws -> Value {
    try decode(type, from: contents(), row: nil)
  }

  /// The bytes of each line that is not blank, without its line feed.
  package func rawLines() throws -> [Data] {
    // Splitting the `Data` itself goes through its subscript for each byte, which is slow.
    let lines = try contents().withUnsafeBytes { bytes in
      bytes.split(separator: UInt8(ascii: "\n")).map { Data(UnsafeRawBufferPointer(rebasing: $0)) }
    }
    return lines.filter { line in line.contains { $0 > UInt8(ascii: " ") } }
  }

  /// Every line, decoded on all cores.
  func lines<Value: Decodable & Sendable>(_ type: Value.Type) throws -> [Value] {
    let lines = try rawLines()
    let batches = Array(stride(from: 0, to: lines.count, by: Self.batchSize))
    return try batches.parallelMap { start in
      try lines[start...].prefix(Self.batchSize).indices.map {
        try decode(type, from: lines[$0], row: $0 + 1)
      }
    }.flatMap(\.self)
  }

  /// The lines at `indices`, in that order.
  func lines<Value: Decodable>(_ type: Value.Type, at indices: [Int]) throws -> [Value] {
    let lines = try rawLines()
    guard indices.allSatisfy(lines.indices.contains) else { throw damage("some of its lines are missing") }
    return try indices.map { try decode(type, from: lines[$0], row: $0 + 1) }
  }

  func contentsIfPresent() throws -> Data? { isPresent ? try contents() : nil }

  func write(lines values: [some Encodable]) throws {
    let file = try AtomicFile(url)
    for value in values { try file.append(StoredJSON.line(value)) }
    try file.commit()
  }

  func damage(_ cause: String, row: Int? = nil) -> InputError {
    InputError(
      "the run is damaged: \(cause)", file: url.relativePath, row: row,
      remedy: "Restore the file, or make the run again with --force.")
  }

  var isPresent: Bool { FileManager.default.fileExists(atPath: url.path) }

  private func contents() throws -> Data {
    guard let data = try? Data(contentsOf: url, options: .mappedIfSafe) else {
      throw damage("this file is missing or unreadable")
    }
    return data
  }

  private func decode<Value: Decodable>(_ type: Value.Type, from data: Data, row: Int?) throws -> Value {
    do {
      return try StoredJSON.decode(type, from: data)
    } catch let error as DecodingError {
      throw damage(error.plainDescription, row: row)
    } catch let broken as SettingRequirement {
      throw damage(broken.description, row: row)
    }
  }
}
