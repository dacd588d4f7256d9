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
    return
      "\(path): cannot be written (\(String(cString: strerror(code)))). \(remedy) and run the same command again."
  }
}
