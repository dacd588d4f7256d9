internal import CZip
import Foundation

/// The members of a zip file in memory, unpacked by libzip piece by piece within one budget of bytes.
final class ZipArchive {
  static let signature: [UInt8] = [0x50, 0x4B, 3, 4]
  private static let pieceBytes = 1 << 18

  /// libzip reads from this for as long as the archive is open.
  private let storage: UnsafeMutableBufferPointer<UInt8>
  private let handle: OpaquePointer
  /// Each member's index by its path, in lower case and with forward slashes.
  private var members: [String: UInt64] = [:]
  private var budget = UInt64(InputLimits.tableBytes)

  init(_ bytes: [UInt8]) throws(WorkbookError) {
    let storage = UnsafeMutableBufferPointer<UInt8>.allocate(capacity: bytes.count)
    _ = storage.initialize(from: bytes)
    let source = zip_source_buffer_create(storage.baseAddress, UInt64(storage.count), 0, nil)
    guard let source, let handle = zip_open_from_source(source, ZIP_RDONLY, nil) else {
      zip_source_free(source)
      storage.deallocate()
      throw .damaged
    }
    self.storage = storage
    self.handle = handle
    for index in 0..<UInt64(clamping: zip_get_num_entries(handle, 0)) {
      guard let name = zip_get_name(handle, index, 0) else { continue }
      members[String(cString: name).lowercased().replacing("\\", with: "/")] = index
    }
  }

  deinit {
    zip_discard(handle)
    storage.deallocate()
  }

  func holds(_ path: String) -> Bool { members[path.lowercased()] != nil }

  /// The checksum is tested at the end, so what was received counts only if this returns.
  func unpack(_ path: String, to receive: (ArraySlice<UInt8>) throws -> Void) throws {
    var status = zip_stat_t()
    guard let index = members[path.lowercased()], zip_stat_index(handle, index, 0, &status) == 0 else {
      throw WorkbookError.damaged
    }
    guard status.size <= budget else { throw WorkbookError.tooLarge }
    budget -= status.size
    guard let member = zip_fopen_index(handle, index, 0) else { throw WorkbookError.damaged }
    defer { zip_fclose(member) }

    var remaining = Int(status.size)
    let capacity = min(Self.pieceBytes, remaining + 1)
    var piece = [UInt8](repeating: 0, count: capacity)
    while true {
      let count = zip_fread(member, &piece, UInt64(capacity))
      if count == 0 { return }
      guard count > 0, count <= remaining else { throw WorkbookError.damaged }
      remaining -= Int(count)
      try receive(piece.prefix(Int(count)))
    }
  }
}
