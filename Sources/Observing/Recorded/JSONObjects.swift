import Basics
import Foundation

/// The objects of a JSON text that holds them one after another, or in one array.
struct JSONObjects {
  struct Object: Sendable {
    /// The line on which it starts, from 1.
    var line: Int
    var bytes: Data
  }

  private let text: [UInt8]
  private let file: String
  private var position = 0
  private var line = 1

  static func split(_ text: Data, file: String) throws(InputError) -> [Object] {
    var splitter = JSONObjects(text: [UInt8](text), file: file)
    return try splitter.allObjects()
  }

  private mutating func allObjects() throws(InputError) -> [Object] {
    var objects: [Object] = []
    var isInArray = false
    while position < text.count {
      switch Unicode.Scalar(text[position]) {
      case "{":
        objects.append(try nextObject())
        continue
      case "[" where !isInArray: isInArray = true
      case "]" where isInArray: isInArray = false
      case " ", "\t", "\r", "\n", ",": break
      default: throw fault("this is not an observation, which starts with {", at: line)
      }
      advance()
    }
    guard !isInArray else { throw fault("the array is cut short", at: line) }
    return objects
  }

  private mutating func nextObject() throws(InputError) -> Object {
    let start = position
    let firstLine = line
    var depth = 0
    while position < text.count {
      switch Unicode.Scalar(text[position]) {
      case "\"": skipToEndOfString()
      case "{": depth += 1
      case "}": depth -= 1
      default: break
      }
      advance()
      if depth == 0 { return Object(line: firstLine, bytes: Data(text[start..<position])) }
    }
    throw fault("the observation is cut short", at: firstLine)
  }

  private mutating func skipToEndOfString() {
    position += 1
    while position < text.count, text[position] != UInt8(ascii: "\""), !isAtLineEnd {
      position += text[position] == UInt8(ascii: "\\") ? 2 : 1
    }
  }

  private mutating func advance() {
    if position < text.count, isAtLineEnd { line += 1 }
    position += 1
  }

  private var isAtLineEnd: Bool {
    if text[position] == UInt8(ascii: "\n") { return true }
    let isBeforeFeed = position + 1 < text.count && text[position + 1] == UInt8(ascii: "\n")
    return text[position] == UInt8(ascii: "\r") && !isBeforeFeed
  }

  private func fault(_ problem: String, at line: Int) -> InputError {
    InputError(
      problem, file: file, line: line, remedy: "Write one whole JSON object for each photo, or remove it.")
  }
}

extension InputError {
  /// An error in a text file, which has lines rather than rows.
  init(_ problem: String, file: String, line: Int, remedy: String) {
    self.init(problem, file: "\(file), line \(line)", remedy: remedy)
  }
}
