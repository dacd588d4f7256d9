import Basics
import Foundation
import TagPipeline

/// A JSON or JSON Lines file of a run folder.
package struct StoredFile: Sendable {
  /// A damaged count must not ask for all memory.
  private static let mostLinesReserved = 2_000_000
  private static let readBufferSize = 1 << 16

  private let url: URL

  package init(_ url: URL) { self.url = url }

  func document<Value: Decodable>(_ type: Value.Type) throws -> Value {
    try decode(type, from: contents(), row: nil)
  }

  /// The bytes of each line, without its line feed.
  package func rawLines() throws -> [Data] {
    var lines: [Data] = []
    try forEachLine { lines.append(Data($0)) }
    return lines
  }

  /// Every line, decoded by Foundation.
  func lines<Value: Decodable>(_ type: Value.Type) throws -> [Value] {
    var values: [Value] = []
    try forEachLine { values.append(try decode(type, from: Data($0), row: values.count + 1)) }
    return values
  }

  /// The lines at `places`, in that order.
  func lines<Value: Decodable>(_ type: Value.Type, at places: [Int]) throws -> [Value] {
    let wanted = Set(places)
    var found: [Int: Value] = [:]
    var place = 0
    try forEachLine { line in
      if wanted.contains(place) { found[place] = try decode(type, from: Data(line), row: place + 1) }
      place += 1
    }
    guard found.count == wanted.count else { throw damage("some of its lines are missing") }
    return places.compactMap { found[$0] }
  }

  /// Every line of a large file, of which about `count` are expected.
  func scanLines<Value: LineValue & Decodable>(_ type: Value.Type, expecting count: Int = 0) throws -> [Value]
  {
    var values: [Value] = []
    values.reserveCapacity(min(max(count, 0), Self.mostLinesReserved))
    let repeats = RepeatedValues()
    try forEachLine { line in
      do {
        values.append(try LineScanner.value(in: line, repeats: repeats))
      } catch {
        values.append(try decode(type, from: Data(line), row: values.count + 1))
      }
    }
    return values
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

  /// Visits each line that is not blank, holding only that line in memory.
  private func forEachLine(_ visit: (UnsafeRawBufferPointer) throws -> Void) throws {
    let unreadable = damage("this file is missing or unreadable")
    guard let file = fopen(url.path, "rbe") else { throw unreadable }
    let readBuffer = UnsafeMutablePointer<CChar>.allocate(capacity: Self.readBufferSize)
    setvbuf(file, readBuffer, _IOFBF, Self.readBufferSize)
    var lineBuffer: UnsafeMutablePointer<CChar>?
    var capacity = 0
    defer {
      fclose(file)
      free(lineBuffer)
      readBuffer.deallocate()
    }

    while case let length = getline(&lineBuffer, &capacity, file), length > 0 {
      let line = UnsafeRawBufferPointer(start: lineBuffer, count: length)
      guard line.contains(where: { $0 > UInt8(ascii: " ") }) else { continue }
      try visit(UnsafeRawBufferPointer(rebasing: line.dropLast(line.last == UInt8(ascii: "\n") ? 1 : 0)))
    }
    guard ferror(file) == 0 else { throw unreadable }
  }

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
