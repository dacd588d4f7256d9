import Foundation

/// A line of timings.jsonl.
extension SampleTiming: LineValue {
  /// The line, with its line feed.
  package func line() throws -> Data { try LineWriter.line(write(to:)) }

  static func read(from line: inout LineScanner) throws -> SampleTiming {
    try line.expect("{")
    var timing = SampleTiming(id: try line.read("id"))
    timing.identify = try line.readIfPresent("identify")
    timing.isCached = try line.read("isCached")
    timing.price = try line.readIfPresent("price")
    timing.read = try line.readIfPresent("read")
    try line.expect("}")
    return timing
  }

  func write(to line: inout LineWriter) throws {
    line.append("{")
    try line.write("id", id)
    try line.write("identify", identify)
    try line.write("isCached", isCached)
    try line.write("price", price)
    try line.write("read", read)
    line.append("}")
  }
}
