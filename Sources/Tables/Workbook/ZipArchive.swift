internal import CZlib
import Foundation

/// Why a workbook cannot be read, as a clause.
struct WorkbookError: Error {
  static let damaged = WorkbookError(problem: "the workbook is damaged or incomplete")
  static let tooLarge = WorkbookError(
    problem: "the workbook unpacks to more than the limit of \(InputLimits.megabytes(InputLimits.tableBytes))"
  )

  let problem: String
}

/// The members of a zip file in memory, unpacked piece by piece within one budget of bytes.
struct ZipArchive {
  private struct Member {
    var isDeflated: Bool
    var checksum: Int
    var size: Int
    var packedSize: Int
    var offset: Int
  }

  static let signature: [UInt8] = [0x50, 0x4B, 3, 4]

  private let bytes: [UInt8]
  private var members: [String: Member] = [:]
  private var budget = InputLimits.tableBytes

  init(_ bytes: [UInt8]) throws(WorkbookError) {
    self.bytes = bytes
    guard
      let end = bytes.indices.suffix(66_000).last(where: { bytes[$0...].starts(with: [0x50, 0x4B, 5, 6]) })
    else { throw .damaged }
    var entry = try number(at: end + 16, width: 4)
    if entry == UInt32.max { entry = try number(at: number(at: end - 12, width: 6) + 48, width: 6) }
    while try number(at: entry, width: 4) == 0x0201_4B50 { entry = try addMember(describedAt: entry) }
  }

  func holds(_ path: String) -> Bool { members[path.lowercased()] != nil }

  mutating func unpack(_ path: String, to receive: (ArraySlice<UInt8>) throws -> Void) throws {
    guard let member = members[path.lowercased()] else { throw WorkbookError.damaged }
    budget -= member.size
    guard budget >= 0 else { throw WorkbookError.tooLarge }
    let headerLength =
      try 30 + number(at: member.offset + 26, width: 2) + number(at: member.offset + 28, width: 2)
    let packed = try slice(at: member.offset + headerLength, count: member.packedSize)

    var (size, checksum) = (0, uLong(0))
    func check(_ piece: ArraySlice<UInt8>) throws {
      size += piece.count
      guard size <= member.size else { throw WorkbookError.damaged }
      checksum = piece.withUnsafeBufferPointer {
        $0.isEmpty ? checksum : crc32(checksum, $0.baseAddress, uInt($0.count))
      }
      try receive(piece)
    }
    try member.isDeflated ? Self.expand(packed, to: check) : check(packed)
    guard checksum == member.checksum else { throw WorkbookError.damaged }
  }

  /// Reads one entry of the central directory and returns where the next starts.
  private mutating func addMember(describedAt entry: Int) throws(WorkbookError) -> Int {
    let name = try slice(at: entry + 46, count: number(at: entry + 28, width: 2))
    let extrasEnd = try name.endIndex + number(at: entry + 30, width: 2)
    var extra = name.endIndex
    while extra + 4 <= extrasEnd, try number(at: extra, width: 2) != 1 {
      extra += try 4 + number(at: extra + 2, width: 2)
    }
    // Zip64 moves each field that it saturates into the extra block numbered 1, in this order.
    var wideField = extra + 4
    func field(_ offset: Int) throws(WorkbookError) -> Int {
      let value = try number(at: entry + offset, width: 4)
      guard value == UInt32.max else { return value }
      defer { wideField += 8 }
      return try number(at: wideField, width: 6)
    }
    let member = try Member(
      isDeflated: number(at: entry + 10, width: 2) != 0, checksum: number(at: entry + 16, width: 4),
      size: field(24), packedSize: field(20), offset: field(42))
    members[String(decoding: name, as: UTF8.self).lowercased().replacing("\\", with: "/")] = member
    return try extrasEnd + number(at: entry + 32, width: 2)
  }

  private func slice(at start: Int, count: Int) throws(WorkbookError) -> ArraySlice<UInt8> {
    guard start >= 0, start + count <= bytes.count else { throw .damaged }
    return bytes[start..<start + count]
  }

  private func number(at start: Int, width: Int) throws(WorkbookError) -> Int {
    try slice(at: start, count: width).reversed().reduce(0) { $0 << 8 | Int($1) }
  }

  private static func expand(_ packed: ArraySlice<UInt8>, to receive: (ArraySlice<UInt8>) throws -> Void)
    throws
  {
    var stream = z_stream()
    // zlib remembers the stream's address, so that must not change between calls.
    try withUnsafeMutablePointer(to: &stream) { stream in
      guard inflateInit2_(stream, -MAX_WBITS, ZLIB_VERSION, Int32(MemoryLayout<z_stream>.size)) == Z_OK else {
        throw WorkbookError.damaged
      }
      defer { inflateEnd(stream) }
      try packed.withUnsafeBufferPointer { input in
        stream.pointee.next_in = UnsafeMutablePointer(mutating: input.baseAddress)
        stream.pointee.avail_in = uInt(input.count)
        var piece = [UInt8](repeating: 0, count: 1 << 18)
        var status = Z_OK
        while status != Z_STREAM_END {
          status = piece.withUnsafeMutableBufferPointer { output in
            stream.pointee.next_out = output.baseAddress
            stream.pointee.avail_out = uInt(output.count)
            return inflate(stream, Z_NO_FLUSH)
          }
          guard status == Z_OK || status == Z_STREAM_END else { throw WorkbookError.damaged }
          try receive(piece.dropLast(Int(stream.pointee.avail_out)))
        }
      }
    }
  }
}
