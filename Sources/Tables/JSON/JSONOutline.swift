import Basics
import Foundation

/// What Foundation's decoder cannot tell of a JSON text: where each of several objects lies, and whether a key repeats.
///
/// It only follows brackets and strings. Whether the rest is JSON is for the decoder to say.
package struct JSONOutline {
  package struct Object: Sendable {
    /// The line on which it starts, from 1.
    package var line: Int
    package var bytes: Data
  }

  /// Why a text is not just objects, one after another or in one array.
  package enum Flaw: Sendable {
    case otherValue, unclosedObject, unclosedArray
  }

  private static let backslash = UInt8(ascii: "\\")

  /// The first flaw, and its line.
  package private(set) var flaw: (kind: Flaw, line: Int)?

  private let text: [UInt8]
  private let file: String
  private var position = 0
  private var line = 1
  /// For each bracket that is open, the keys seen within it.
  private var keys: [Set<String>] = []
  private var lastString: Range<Int>?
  /// The outermost object that is open, and how many brackets were open before it.
  private var openObject: (start: Int, line: Int, depth: Int)?
  private var objectRanges: [(line: Int, range: Range<Int>)] = []

  /// Refuses a key that one object has twice, since a decoder would silently keep one, and deep nesting.
  init(_ text: [UInt8], file: String) throws(InputError) {
    self.text = text
    self.file = file
    while position < text.count {
      try step()
      position += 1
    }
    if let openObject { note(.unclosedObject, at: openObject.line) }
    if !keys.isEmpty { note(.unclosedArray, at: line) }
  }

  package var data: Data { Data(text) }

  /// The objects that lie in no other.
  package var objects: [Object] { objectRanges.map { Object(line: $0.line, bytes: Data(text[$0.range])) } }

  private mutating func step() throws(InputError) {
    if isAtLineEnd { line += 1 }
    guard text[position] > .space else { return }
    let mark = Unicode.Scalar(text[position])
    if openObject == nil, !fitsBetweenObjects(mark) { note(.otherValue, at: line) }

    let precedingString = lastString
    lastString = nil
    switch mark {
    case "\"": lastString = skipString()
    case ":": if let precedingString { try add(key: unescaped(text[precedingString])) }
    case "{", "[": try open(mark)
    case "}", "]": close()
    default: break
    }
  }

  private func fitsBetweenObjects(_ mark: Unicode.Scalar) -> Bool {
    mark == "{" || mark == "," || mark == (keys.isEmpty ? "[" : "]")
  }

  private mutating func open(_ bracket: Unicode.Scalar) throws(InputError) {
    guard keys.count < InputLimits.jsonDepth else {
      throw InputError(TableFault.jsonTooDeep, file: file)
    }
    if bracket == "{", openObject == nil { openObject = (position, line, keys.count) }
    keys.append([])
  }

  private mutating func close() {
    _ = keys.popLast()
    guard let object = openObject, object.depth == keys.count else { return }
    objectRanges.append((object.line, object.start..<position + 1))
    openObject = nil
  }

  private mutating func add(key: String) throws(InputError) {
    guard !keys.isEmpty, !keys[keys.count - 1].insert(key).inserted else { return }
    throw InputError(TableFault.repeatedKey(key, line: line), file: file)
  }

  /// Moves to the closing quote, and returns what lies before it. A string that lacks one ends with its line.
  private mutating func skipString() -> Range<Int> {
    let start = position + 1
    position = start
    while position < text.count, text[position] != .quote, !isAtLineEnd {
      position += text[position] == Self.backslash ? 2 : 1
    }
    if position < text.count, isAtLineEnd { line += 1 }
    return start..<min(position, text.count)
  }

  private var isAtLineEnd: Bool {
    if text[position] == .lineFeed { return true }
    return text[position] == UInt8(ascii: "\r") && text.dropFirst(position + 1).first != .lineFeed
  }

  private func unescaped(_ string: ArraySlice<UInt8>) -> String {
    let written = String(decoding: string, as: UTF8.self)
    guard string.contains(Self.backslash) else { return written }
    return (try? JSONDecoder().decode(String.self, from: Data("\"\(written)\"".utf8))) ?? written
  }

  private mutating func note(_ kind: Flaw, at line: Int) {
    if flaw == nil { flaw = (kind, line) }
  }
}
