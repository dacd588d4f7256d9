/// Writes a document as GitHub-flavoured Markdown, with its charts as links to SVG files.
struct MarkdownRenderer {
  let document: Document
  /// The folder of the SVG files, as the Markdown file sees it.
  let chartFolder: String
  /// The name of the HTML page, which holds what Markdown cannot.
  let page: String

  var text: String {
    var markdown = Markdown()
    markdown.heading("\(document.kind): \(document.title)", level: 1)
    for (index, section) in document.sections.enumerated() {
      if index > 0 { markdown.heading("\(section.title)") }
      for block in section.blocks { add(block, to: &markdown) }
    }
    markdown.paragraph("<sub>\(document.subtitle)</sub>")
    return markdown.text
  }

  private func add(_ block: Block, to markdown: inout Markdown) {
    switch block {
    case .headline(let tone, let title, let paragraphs):
      markdown.heading("\(tone.sign) \(title)")
      for paragraph in paragraphs { markdown.paragraph("\(paragraph)") }
    case .heading(let title): markdown.heading("\(title)", level: 3)
    case .paragraph(let prose): markdown.paragraph("\(prose)")
    case .footnote(let prose): markdown.paragraph("<sub>\(prose)</sub>")
    case .notices(let notices): markdown.bullets(notices.map { "\($0)" })
    case .stats(let stats): add(Self.table(of: stats), to: &markdown)
    case .table(let table): add(table, to: &markdown)
    case .charts(let charts):
      for chart in charts {
        markdown.paragraph("![\(chart.title)](\(chartFolder)/\(chart.name).svg)")
        markdown.paragraph("<sub>\(chart.caption)</sub>")
      }
    case .snippet(let title, let language, let text):
      markdown.paragraph("\(title)")
      markdown.paragraph(Self.fenced(text, language: language))
    case .empty(let missing, let remedy): markdown.notice("**\(missing).** \(remedy)")
    case .sliders: markdown.paragraph("Try other thresholds with the sliders in [\(page)](\(page)).")
    case .samples: markdown.paragraph("Browse the samples and correct their labels in [\(page)](\(page)).")
    case .overview(let blocks, let cards):
      for block in blocks + cards.flatMap({ [.heading($0.title)] + $0.blocks }) { add(block, to: &markdown) }
    case .fold(let summary, let blocks):
      markdown.details(summary) { folded in
        for block in blocks { add(block, to: &folded) }
      }
    }
  }

  private func add(_ table: ReportTable, to markdown: inout Markdown) {
    let header = table.columns.map { Markdown.Inline($0) }
    let (shown, folded) = table.folds
    let endsInText = !table.isNumeric(column: header.count - 1)
    let textColumns = endsInText ? header.count : header.indices.prefix { !table.isNumeric(column: $0) }.count
    markdown.table(header, textColumns: textColumns, rows: shown.map { $0.map(Self.inline) })
    guard !folded.isEmpty else { return }
    markdown.details("More") {
      $0.table(header, textColumns: textColumns, rows: folded.map { $0.map(Self.inline) })
    }
  }

  private static func inline(_ cell: Cell) -> Markdown.Inline {
    let text: Markdown.Inline = if case .badge = cell.style { "**\(cell.text)**" } else { "\(cell.text)" }
    return cell.note.map { cell.isNumber ? "\(text) (\($0))" : "\(text)<br><sub>\($0)</sub>" } ?? text
  }

  private static func table(of stats: [Stat]) -> ReportTable {
    let hasChanges = stats.contains { $0.change != nil }
    return ReportTable(
      title: "Headline figures",
      columns: ["Measure", "Value", "95% interval and count"] + (hasChanges ? ["Change"] : []),
      rows: stats.map { stat in
        [Cell(stat.title), Cell(stat.figure), Cell(stat.detail)]
          + (hasChanges ? [stat.change ?? Cell("")] : [])
      })
  }

  /// A fence longer than any run of backticks in the text, which therefore cannot end it.
  private static func fenced(_ text: String, language: String) -> Markdown.Inline {
    let longest = text.utf8.split { $0 != UInt8(ascii: "`") }.map(\.count).max() ?? 0
    let fence = String(repeating: "`", count: max(3, longest + 1))
    return Markdown.Inline(
      stringLiteral: "\(fence)\(language)\n\(text)\(text.hasSuffix("\n") ? "" : "\n")\(fence)")
  }
}

extension Markdown.Inline {
  fileprivate mutating func appendInterpolation(_ prose: Prose) {
    let spans = prose.rendered(text: { Self($0) }, code: { Self(stringLiteral: "`\($0)`" as String) })
    appendInterpolation(Self(joining: spans, separator: ""))
  }
}
