import Basics
import Foundation

/// HTML or SVG in which only the program's own literals are markup, since every interpolated string is escaped.
struct HTML: ExpressibleByStringInterpolation, Sendable {
  private(set) var source: String

  init(stringLiteral markup: StaticString) { source = markup.description }

  init(stringInterpolation: StringInterpolation) { source = stringInterpolation.source }

  struct StringInterpolation: StringInterpolationProtocol {
    private static let farthestCoordinate = 1e6

    fileprivate var source = ""

    init(literalCapacity: Int, interpolationCount: Int) { source.reserveCapacity(2 * literalCapacity) }

    mutating func appendLiteral(_ markup: StaticString) { source += markup.description }

    mutating func appendInterpolation(_ markup: HTML?) { source += markup?.source ?? "" }

    mutating func appendInterpolation(_ parts: [HTML]) {
      for part in parts { source += part.source }
    }

    mutating func appendInterpolation(_ number: Int) { source += String(number) }

    /// Writes a coordinate to a tenth, which is finer than a screen shows.
    mutating func appendInterpolation(_ number: Double) {
      let bounded = min(max(number, -Self.farthestCoordinate), Self.farthestCoordinate)
      let tenths = number.isFinite ? Int((bounded * 10).rounded()) : 0
      source += tenths.isMultiple(of: 10) ? String(tenths / 10) : String(Double(tenths) / 10)
    }

    /// Writes text that is safe between tags and in a quoted attribute.
    mutating func appendInterpolation(_ text: String) {
      for scalar in text.unicodeScalars {
        switch scalar {
        case "&": source += "&amp;"
        case "<": source += "&lt;"
        case ">": source += "&gt;"
        case "\"": source += "&quot;"
        case "'": source += "&#39;"
        case "\t", "\n", "\r": source.unicodeScalars.append(scalar)
        // XML forbids these even as entities, and one would blank a whole SVG file.
        case "\0"..."\u{1F}", "\u{FFFE}", "\u{FFFF}": source += "\u{FFFD}"
        default: source.unicodeScalars.append(scalar)
        }
      }
    }

    /// Writes the program's own style sheets, scripts or markup as they are.
    mutating func appendInterpolation(assets: Assets) { source += assets.source }

    /// Writes JSON that cannot end the `script` element that holds it.
    mutating func appendInterpolation(json value: some Encodable) throws {
      let encoder = JSONEncoder()
      encoder.outputFormatting = [.sortedKeys, .withoutEscapingSlashes]
      source += try encoder.encode(value).text(replacing: "<", with: "\\u003c")
    }
  }
}
