import ResultTables

/// A sentence for any format: backticks in its literals mark code, and whatever is interpolated stays plain text.
struct Prose: ExpressibleByStringInterpolation, StringInterpolationProtocol, Sendable {
  typealias StringInterpolation = Prose

  private var spans: [(words: String, isCode: Bool)] = []

  init(literalCapacity: Int, interpolationCount: Int) {}

  init(stringInterpolation: Prose) { self = stringInterpolation }

  init(stringLiteral literal: StaticString) { appendLiteral(literal) }

  /// A paragraph of the sentences that are present.
  init(sentences: [Prose?]) {
    spans = Array(sentences.compactMap { $0?.spans }.joined(separator: [(" ", false)]))
  }

  /// Says that a list was cut short, if it was.
  static func omission(showing shown: Int, of total: Int) -> Prose? {
    shown < total ? "The first \(shown) of \(total) are shown." : nil
  }

  var plain: String { spans.map(\.words).joined() }

  /// Each span, written by `text` or by `code`.
  func rendered<Output>(text: (String) -> Output, code: (String) -> Output) -> [Output] {
    spans.map { $0.isCode ? code($0.words) : text($0.words) }
  }

  mutating func appendLiteral(_ literal: StaticString) {
    let pieces = literal.description.split(separator: "`", omittingEmptySubsequences: false)
    for (index, piece) in pieces.enumerated() {
      spans.append((words: String(piece), isCode: !index.isMultiple(of: 2)))
    }
  }

  mutating func appendInterpolation(_ words: String) { spans.append((words, false)) }

  mutating func appendInterpolation(_ number: Int) { appendInterpolation(NumberStyle.count(number)) }

  /// "1 sample", "1,200 samples".
  mutating func appendInterpolation(_ number: Int, _ noun: String) {
    appendInterpolation(NumberStyle.count(number, noun))
  }

  mutating func appendInterpolation(percent share: Double?, digits: Int = 0) {
    appendInterpolation(NumberStyle.percent(share, digits: digits))
  }

  mutating func appendInterpolation(_ prose: Prose) { spans += prose.spans }
}

extension String {
  /// The text with a capital first letter.
  var sentenceCased: String { prefix(1).uppercased() + dropFirst() }
}
