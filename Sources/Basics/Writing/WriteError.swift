import Foundation

/// The system refused to write a file: a full disk, a missing permission.
package struct WriteError: Error, CustomStringConvertible {
  package var path: String
  package var code: Int32

  package init(path: String, code: Int32 = errno) {
    self.path = path
    self.code = code
  }

  package var description: String {
    let remedy = [ENOSPC, EDQUOT, EFBIG].contains(code) ? "Free some space" : "Make that place writable"
    let cause = String(cString: strerror(code))
    return "\(path): cannot be written (\(cause)). \(remedy) and run the same command again."
  }
}
