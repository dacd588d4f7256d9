import Basics
import Foundation
import Synchronization

/// Standard output for results, and standard error for all else.
///
/// Control characters are replaced, so that text from a user's file cannot steer the terminal.
package enum Console {
  private static let failure = Mutex<WriteError?>(nil)

  package static func result(_ text: String) {
    if write(text, to: STDOUT_FILENO) { return }
    // A reader that went away, such as `head`, is no failure of the job.
    if errno == EPIPE { return }
    let error = WriteError(path: "standard output")
    failure.withLock { $0 = error }
  }

  /// Throws if a result was lost, as on a full disk. The program asks before it ends with success.
  package static func requireResultsWritten() throws(WriteError) {
    if let error = failure.withLock({ $0 }) { throw error }
  }

  package static func note(_ text: String) { _ = write(text, to: STDERR_FILENO) }

  package static func warn(_ text: String) { note("warning: \(text)") }

  static func harmless(_ text: String) -> String {
    let scalars = text.unicodeScalars.map { scalar -> Unicode.Scalar in
      let isControl = scalar.properties.generalCategory == .control && scalar != "\n" && scalar != "\t"
      return isControl ? "\u{FFFD}" : scalar
    }
    return String(String.UnicodeScalarView(scalars))
  }

  private static func write(_ text: String, to descriptor: Int32) -> Bool {
    let line = text.hasSuffix("\n") ? text : text + "\n"
    return Data(harmless(line).utf8).writeAll(to: descriptor)
  }
}
