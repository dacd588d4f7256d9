import Basics
import Foundation

/// A safetensors file of 32-bit floats, read a tensor at a time so that the whole is never in memory.
final class Checkpoint {
  struct Damaged: Error, CustomStringConvertible {
    let description = "it is not the publisher's file"
  }

  private struct Entry: Decodable {
    enum CodingKeys: String, CodingKey { case offsets = "data_offsets" }

    /// Where the tensor's bytes begin and end, after the header; `nil` in the entry for metadata.
    let offsets: [Int]?
  }

  private static let longestHeader = 1 << 20
  private static let sampleCount = 64
  private static let sampleBytes = 1024

  private let file: FileHandle
  private let entries: [String: Entry]
  private let dataStart: Int

  init(_ url: URL) throws {
    file = try FileHandle(forReadingFrom: url)
    let prefix = MemoryLayout<Int>.size
    guard let bytes = try file.read(upToCount: prefix), bytes.count == prefix else { throw Damaged() }
    let length = bytes.withUnsafeBytes { Int(littleEndian: $0.loadUnaligned(as: Int.self)) }
    guard (1...Self.longestHeader).contains(length), let header = try file.read(upToCount: length),
      let entries = try? JSONDecoder().decode([String: Entry].self, from: header)
    else { throw Damaged() }
    self.entries = entries
    dataStart = prefix + length
  }

  /// A tensor's values, row by row, or those at some of their indices.
  func values(_ name: String, at indices: Range<Int>? = nil) throws -> [Float] {
    guard let offsets = entries[name]?.offsets, offsets.count == 2, offsets[0] < offsets[1] else {
      throw Damaged()
    }
    let size = MemoryLayout<Float>.size
    let indices = indices ?? 0..<(offsets[1] - offsets[0]) / size
    let start = dataStart + offsets[0] + indices.lowerBound * size
    return try [Float](unsafeUninitializedCapacity: indices.count) { values, count in
      let bytes = indices.count * size
      guard let address = values.baseAddress, pread(file.fileDescriptor, address, bytes, start) == bytes
      else {
        throw Damaged()
      }
      count = indices.count
    }
  }

  /// A digest of pieces from all over the file. It tells other weights apart without reading 1.5 GB.
  func fingerprint() throws -> String {
    let step = try file.seekToEnd() / UInt64(Self.sampleCount)
    var samples = Data()
    for index in 0..<UInt64(Self.sampleCount) {
      try file.seek(toOffset: index * step)
      samples += try file.read(upToCount: Self.sampleBytes) ?? Data()
    }
    return Digest.hex(of: samples)
  }
}
