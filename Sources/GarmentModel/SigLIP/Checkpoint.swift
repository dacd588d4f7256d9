import Basics
import Foundation
import Inference

/// A safetensors file of 32-bit floats, whose header says where each tensor lies.
final class Checkpoint {
  struct Damaged: Error, CustomStringConvertible {
    let description = "it is not the publisher's file"
  }

  private struct Entry: Decodable {
    enum CodingKeys: String, CodingKey {
      case shape
      case offsets = "data_offsets"
    }

    // Both are `nil` in the entry for metadata.
    let shape: [Int]?
    /// Where the tensor's bytes begin and end, after the header.
    let offsets: [Int]?
  }

  private static let longestHeader = 1 << 20
  private static let sampleCount = 64
  private static let sampleBytes = 1024

  private let fileName: String
  private let file: FileHandle
  private let entries: [String: Entry]
  private let dataStart: Int

  init(_ url: URL) throws {
    fileName = url.lastPathComponent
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

  /// A tensor that the runtime reads from the file itself, so that no second copy is ever in memory.
  func tensor(_ name: String) throws -> Tensor {
    let (shape, start) = try location(of: name)
    return Tensor(floatsIn: fileName, at: start, shape: shape)
  }

  /// One row of a matrix.
  func row(_ index: Int, of name: String) throws -> [Float] {
    let (shape, start) = try location(of: name)
    guard shape.count == 2, (0..<shape[0]).contains(index) else { throw Damaged() }
    let length = shape[1] * MemoryLayout<Float>.size
    try file.seek(toOffset: UInt64(start + index * length))
    guard let bytes = try file.read(upToCount: length), bytes.count == length else { throw Damaged() }
    return bytes.withUnsafeBytes { Array($0.bindMemory(to: Float.self)) }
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

  private func location(of name: String) throws -> (shape: [Int], start: Int) {
    guard let shape = entries[name]?.shape, let offset = entries[name]?.offsets?.first else {
      throw Damaged()
    }
    return (shape, dataStart + offset)
  }
}
