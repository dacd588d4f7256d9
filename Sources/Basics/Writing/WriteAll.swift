import Foundation

extension ContiguousBytes {
  /// Writes every byte to `descriptor`; on `false`, `errno` says why not.
  package func writeAll(to descriptor: Int32) -> Bool {
    withUnsafeBytes { bytes in
      var rest = bytes
      while !rest.isEmpty {
        let written = Foundation.write(descriptor, rest.baseAddress, rest.count)
        if written < 0, errno != EINTR { return false }
        rest = UnsafeRawBufferPointer(rebasing: rest.dropFirst(Swift.max(written, 0)))
      }
      return true
    }
  }
}
