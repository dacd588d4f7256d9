import Foundation
import TagPipeline

/// A value that is read from and written to a line of JSON as `Codable` would do it, but many times faster.
protocol LineValue {
  /// Throws `UnusualLine` at any JSON that `write(to:)` would not have written.
  static func read(from line: inout LineScanner) throws -> Self
  func write(to line: inout LineWriter) throws
}

extension String: LineValue {
  static func read(from line: inout LineScanner) throws -> String { try line.text() }
  func write(to line: inout LineWriter) throws { try line.append(text: self) }
}

extension Int: LineValue {
  static func read(from line: inout LineScanner) throws -> Int { try line.wholeNumber() }
  func write(to line: inout LineWriter) { line.append(json: String(self)) }
}

extension Double: LineValue {
  static func read(from line: inout LineScanner) throws -> Double { try line.number() }
  func write(to line: inout LineWriter) throws { try line.append(number: self) }
}

extension Bool: LineValue {
  static func read(from line: inout LineScanner) throws -> Bool {
    if line.take(word: "true") { return true }
    if line.take(word: "false") { return false }
    throw UnusualLine()
  }

  func write(to line: inout LineWriter) { line.append(json: String(self)) }
}

extension Day: LineValue {
  static func read(from line: inout LineScanner) throws -> Day {
    guard let day = Day(iso: try line.text()) else { throw UnusualLine() }
    return day
  }

  func write(to line: inout LineWriter) throws { try line.append(text: description) }
}

extension Array: LineValue where Element: LineValue {
  static func read(from line: inout LineScanner) throws -> [Element] {
    try line.expect("[")
    var elements: [Element] = []
    while !line.take("]") {
      if !elements.isEmpty { try line.expect(",") }
      elements.append(try Element.read(from: &line))
    }
    return elements
  }

  func write(to line: inout LineWriter) throws {
    line.append("[")
    for element in self {
      line.separate()
      try element.write(to: &line)
    }
    line.append("]")
  }
}

/// An enum that is stored as its raw value.
protocol LineChoice: LineValue, RawRepresentable<String> {}

extension LineChoice {
  static func read(from line: inout LineScanner) throws -> Self {
    guard let choice = Self(rawValue: try line.text()) else { throw UnusualLine() }
    return choice
  }

  func write(to line: inout LineWriter) throws { try line.append(text: rawValue) }
}

/// An object that is left to its `Codable` conformance, since too few lines hold it for speed to matter.
protocol CodableLineValue: LineValue, Codable {}

extension CodableLineValue {
  static func read(from line: inout LineScanner) throws -> Self {
    try StoredJSON.decode(Self.self, from: Data(line.skipContainer()))
  }

  func write(to line: inout LineWriter) throws { try line.append(encoding: self) }
}
