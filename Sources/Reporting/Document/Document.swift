/// What a report says, in an order and in words that every format shares.
struct Document: Sendable {
  /// What kind of report this is, shown above the title.
  var kind: String
  var title: String
  var subtitle: String
  var sections: [Section]
  /// Another page in the same folder, which the subtitle links to.
  var companion: (title: String, file: String)?

  var charts: [Chart] { sections.flatMap(\.blocks).flatMap(\.charts) }
}

struct Section: Sendable {
  var title: String
  var blocks: [Block]

  init(_ title: String, _ blocks: [Block]) {
    self.title = title
    self.blocks = blocks
  }

  /// The line that says why the section is empty, if it is.
  var absence: Block? {
    guard blocks.count == 1, case .empty(let missing, let remedy) = blocks[0] else { return nil }
    return .empty("\(title): \(missing.prefix(1).lowercased() + missing.dropFirst())", remedy: remedy)
  }
}

enum Block: Sendable {
  /// The conclusion, ahead of its evidence.
  case headline(Tone, title: String, [Prose])
  case heading(String)
  case paragraph(Prose)
  /// Small print, such as how a table was worked out.
  case footnote(Prose)
  /// Reasons to trust the figures less.
  case notices([Prose])
  case stats([Stat])
  case table(ReportTable)
  case charts([Chart])
  /// Text to paste into a file.
  case snippet(title: String, language: String, text: String)
  /// What stands in for content whose input is missing.
  case empty(String, remedy: Prose)
  case sliders(ThresholdSliders)
  case samples(SampleBrowser)
  /// A main part, with cards beside it where the page is wide enough.
  case overview([Block], cards: [Card])
  /// What decides nothing, and is shown on request.
  case fold(StaticString, [Block])

  fileprivate var charts: [Chart] {
    switch self {
    case .charts(let charts): charts
    case .fold(_, let blocks): blocks.flatMap(\.charts)
    default: []
    }
  }
}

/// A few blocks under a title of their own.
struct Card: Sendable {
  var title: String
  var blocks: [Block]
}

/// A headline figure on a card.
struct Stat: Sendable {
  var title: String
  var figure: String
  /// The interval and the count behind the figure, or why there is no figure.
  var detail: String
  var change: Cell?
}

extension [Block] {
  /// Adds a block of notices, if there are any.
  mutating func append(notices: [Prose]) {
    if !notices.isEmpty { append(.notices(notices)) }
  }

  /// Adds a footnote that a list was cut short, if it was.
  mutating func appendOmission(showing shown: Int, of total: Int) {
    if let note = Prose.omission(showing: shown, of: total) { append(.footnote(note)) }
  }
}
