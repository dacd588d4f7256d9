/// A user's command printed more answers than it was given photos, so nothing tells which belongs to which.
package struct StrayAnswer: Error, CustomStringConvertible {
  /// The flag that named the command.
  var flag: String
  /// What it printed, as a clause.
  var excerpt: String

  package var description: String {
    "the \(flag) gave more than one answer for a photo (\(excerpt)), so none of its answers is kept. "
      + "Print exactly one line for each photo, and log to standard error."
  }
}
