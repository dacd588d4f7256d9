import Basics
import Foundation

/// Standard output for results, and standard error for all else.
///
/// Control characters are replaced, so that text from a user's file cannot steer the terminal.
package enum Console {
  package static func result(_ text: String) { write(text, to: STDOUT_FILENO) }

  package static func note(_ text: String) { write(text, to: STDERR_FILENO) }

  package static func warn(_ text: String) { note("warning: \(text)") }

  static func harmless(_ text: String) -> String {
    let scalars = text.unicodeScalars.map { scalar -> Unicode.Scalar in
      scalar.properties.generalCategory == .control && scalar != "\n" && scalar != "\t" ? "\u{FFFD}" : scalar
    }
    return String(String.UnicodeScalarView(scalars))
  }

  private static func write(_ text: String, to descriptor: Int32) {
    // A reader that went away, such as `head`, is no failure of the job.
    _ = Data((harmless(text) + (text.hasSuffix("\n") ? "" : "\n")).utf8).writeAll(to: descriptor)
  }
}
