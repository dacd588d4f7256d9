/// The text that a reader found on a tag.
public struct Transcript: Codable, Hashable, Sendable {
  /// The lines in reading order.
  public var lines: [TextLine]
  /// The size of the upright photo that the lines' boxes refer to; `nil` for typed text.
  public var photoSize: PhotoSize?
  /// `true` for text that a person typed, in which nothing is misread or missed; `nil` for a reader's.
  public package(set) var isTyped: Bool?

  /// Creates a transcript from lines in reading order.
  public init(lines: [TextLine], photoSize: PhotoSize? = nil) {
    self.lines = lines
    self.photoSize = photoSize
  }

  /// Creates a transcript from typed text, each line at confidence 1 and without a position.
  public init(text: String) {
    // Scalars are much quicker to walk than characters, and CRLF only adds a blank line.
    let lines = text.unicodeScalars.split { Character($0).isNewline }.map { String($0) }
    self.init(lines: lines.filter { !$0.allSatisfy(\.isWhitespace) }.map { TextLine(text: $0) })
    isTyped = true
  }

  /// The lines' best readings, one a line.
  public var text: String { lines.map(\.text).joined(separator: "\n") }
}

/// A photo's width and height in pixels.
public struct PhotoSize: Codable, Hashable, Sendable {
  public var width: Int
  public var height: Int

  public init(width: Int, height: Int) {
    self.width = width
    self.height = height
  }
}
