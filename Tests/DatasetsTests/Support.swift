import Datasets
import Foundation
import TestSupport

/// Writes `text` to a file of that name and reads it.
func reading<Value>(_ text: String, as name: String = "t.csv", _ read: (URL) throws -> Value) throws -> Value
{
  let scratch = try Scratch()
  return try withExtendedLifetime(scratch) { try read(scratch.write(text, to: name)) }
}

/// The message with which `read` refuses `text`.
func refusal<Value>(of text: String, by read: (URL) throws -> Value) -> String {
  do { return "accepted: \(try reading(text, read))" } catch { return "\(error)" }
}

func comps(_ text: String, _ options: TableOptions = TableOptions()) throws -> CompsFile {
  try reading(text) { try CompsFile.read($0, options: options) }
}
