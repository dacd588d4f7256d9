import ResultTables

/// A GitHub-flavoured Markdown document, built block by block.
struct Markdown {
  private var blocks: [String] = []

  var text: String { blocks.joined(separator: "\n\n") + "\n" }

  mutating func heading(_ title: Inline, level: Int = 2) {
    blocks.append("\(String(repeating: "#", count: level)) \(title.source)")
  }

  mutating func paragraph(_ text: Inline) { blocks.append(text.source) }

  /// A block quote, for what the reader must not miss.
  mutating func notice(_ text: Inline) { blocks.append("> \(text.source)") }

  /// Adds nothing for no items.
  mutating func bullets(_ items: [Inline]) {
    if !items.isEmpty { blocks.append(items.map { "- \($0.source)" }.joined(separator: "\n")) }
  }

  /// A table whose first `textColumns` are aligned left and the rest right. Adds nothing for no rows.
  mutating func table(_ header: [Inline], textColumns: Int = 1, rows: [[Inline]]) {
    guard !rows.isEmpty else { return }
    let rule = header.indices.map { $0 < textColumns ? "---" : "--:" }
    let lines = [header.map(\.source), rule] + rows.map { $0.map(\.source) }
    blocks.append(lines.map { "| \($0.joined(separator: " | ")) |" }.joined(separator: "\n"))
  }

  /// A section that is folded until the reader opens it.
  mutating func details(_ summary: StaticString, content: (inout Markdown) -> Void) {
    blocks.append("<details><summary>\(summary)</summary>")
    content(&self)
    blocks.append("</details>")
  }
}

extension Markdown {
  /// A line in which literals are markup and interpolated strings stay text, whatever they hold.
  struct Inline: ExpressibleByStringInterpolation, StringInterpolationProtocol, Hashable {
    typealias StringInterpolation = Inline

    private static let zeroWidthSpace = "&#8203;"

    private(set) var source = ""

    init(stringLiteral markup: String) { source = markup }

    init(stringInterpolation: Inline) { self = stringInterpolation }

    init(literalCapacity: Int, interpolationCount: Int) {}

    /// Plain text.
    init(_ text: String) { appendInterpolation(text) }

    /// Several lines run together, such as the sentences of a paragraph.
    init(joining parts: [Inline], separator: String = " ") {
      source = parts.map(\.source).joined(separator: separator)
    }

    mutating func appendLiteral(_ markup: String) { source += markup }

    mutating func appendInterpolation(_ other: Inline) { source += other.source }

    mutating func appendInterpolation(_ number: Int) { source += NumberStyle.count(number) }

    mutating func appendInterpolation(_ text: String) {
      let scalars = text.unicodeScalars.map { Self.breaksLayout($0) ? " " : $0 }
      let mayHoldEntity = scalars.contains(";")
      for (index, scalar) in scalars.enumerated() {
        let before = index > 0 ? Character(scalars[index - 1]) : " "
        let after = index + 1 < scalars.count ? Character(scalars[index + 1]) : " "
        let isMarkup =
          switch scalar {
          case "\\", "`", "*", "[", "]", ">", "|", "~": true
          case "<": after != " " || index + 1 == scalars.count
          case "_": !(before.isLetter || before.isNumber) || !(after.isLetter || after.isNumber)
          case "&": mayHoldEntity
          case "$": !after.isNumber
          case "#", "-", "+": source.isEmpty && !after.isNumber
          default: false
          }
        if isMarkup { source += "\\" }
        source.unicodeScalars.append(scalar)
        if Self.startsLink(at: index, in: scalars) { source += Self.zeroWidthSpace }
      }
    }

    /// Whether GitHub would link or replace the text here, which no backslash prevents: a mention or address (@),
    /// a reference (#12, GH-12), a URL (www., ://) or an emoji (:fire:).
    private static func startsLink(at index: Int, in scalars: [Unicode.Scalar]) -> Bool {
      let rest = scalars[(index + 1)...]
      let isBeforeDigit = rest.first?.properties.numericType == .decimal
      func follows(_ word: String) -> Bool {
        String(String.UnicodeScalarView(scalars[..<index].suffix(word.count))).lowercased() == word
      }
      switch scalars[index] {
      case "@": return true
      case "#": return isBeforeDigit
      case "-": return isBeforeDigit && follows("gh")
      case "w", "W": return rest.first == "." && follows("ww")
      case ":":
        let name = rest.prefix {
          Character($0).isLetter || Character($0).isNumber || "_+-".unicodeScalars.contains($0)
        }
        return rest.first == "/" || (!name.isEmpty && rest.dropFirst(name.count).first == ":")
      default: return false
      }
    }

    private static func breaksLayout(_ scalar: Unicode.Scalar) -> Bool {
      scalar.properties.isBidiControl
        || [.control, .lineSeparator, .paragraphSeparator].contains(scalar.properties.generalCategory)
    }
  }
}
