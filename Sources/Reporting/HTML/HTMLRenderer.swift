/// Writes a document as one page that needs no other file and no network.
struct HTMLRenderer {
  private static let policy =
    "default-src 'none'; img-src data:; style-src 'unsafe-inline'; script-src 'unsafe-inline'"
  /// A longer figure on a card is set in smaller type.
  private static let longestLargeFigure = 4

  let document: Document

  /// The page in pieces, so that its samples and their photos are never copied into one string.
  func parts() throws -> [HTML] {
    let links: [HTML] = document.sections.map { ##"<li><a href="#\##($0.anchor)">\##($0.title)</a></li>"## }
    let companion: HTML = document.companion.map { #" · <a href="\#($0.file)">\#($0.title)</a>"# } ?? ""
    let start: HTML = """
      <!doctype html>
      <html lang="en"><head><meta charset="utf-8">
      <meta name="viewport" content="width=device-width, initial-scale=1">
      <meta http-equiv="Content-Security-Policy" content="\(Self.policy)">
      <link rel="icon" href="data:,"><title>\(document.title) · \(document.kind)</title>
      <style>\(assets: .pageStyles)</style></head><body>
      <header class="masthead"><p>\(document.kind)</p><h1>\(document.title)</h1>\
      <p>\(document.subtitle)\(companion)</p></header>
      <nav aria-label="Sections"><ul>\(links)</ul></nav>
      <main>
      """
    let end: HTML = #"</main>\#n<script type="module">\#(assets: .pageScripts)</script></body></html>\#n"#
    return try [start] + document.sections.flatMap(parts) + [end]
  }

  private func parts(of section: Section) throws -> [HTML] {
    var parts: [HTML] = [#"<section id="\#(section.anchor)"><h2>\#(section.title)</h2>\#n"#]
    for block in section.blocks {
      if case .samples(let browser) = block {
        parts += try browser.parts()
      } else {
        parts.append(try render(block))
      }
    }
    return parts + ["</section>"]
  }

  private func render(_ block: Block) throws -> HTML {
    switch block {
    case .headline(let tone, let title, let paragraphs):
      """
      <div class="headline \(tone)"><span aria-hidden="true">\(tone.sign)</span>\
      <div><strong>\(title)</strong>\(paragraphs.map { "<p>\($0)</p>" as HTML })</div></div>\n
      """
    case .heading(let title): "<h3>\(title)</h3>\n"
    case .paragraph(let prose): "<p>\(prose)</p>\n"
    case .footnote(let prose): #"<p class="secondary">\#(prose)</p>\#n"#
    case .notices(let notices):
      #"<div class="card notices">\#(notices.map { #"<p class="notice">\#($0)</p>"# as HTML })</div>\#n"#
    case .stats(let stats): #"<dl class="stats">\#(stats.map(render))</dl>\#n"#
    case .table(let table): table.html
    case .charts(let charts): #"<div class="columns">\#(charts.map(render))</div>\#n"#
    case .snippet(let title, _, let text): Self.snippet(title: title, text: text)
    case .empty(let missing, let remedy):
      #"<p class="empty"><strong>\#(missing).</strong> <span class="secondary">\#(remedy)</span></p>\#n"#
    case .sliders(let sliders): try sliders.html()
    case .samples(let browser): "\(try browser.parts())"
    case .overview(let blocks, let cards):
      #"<div class="overview"><div class="stack">\#(try blocks.map(render))</div><div class="stack">\#(try cards.map(render))</div></div>\#n"#
    case .fold(let summary, let blocks):
      #"<details><summary>\#(summary.description)</summary><div class="stack">\#(try blocks.map(render))</div></details>\#n"#
    }
  }

  private func render(_ card: Card) throws -> HTML {
    #"<div class="card"><h3>\#(card.title)</h3>\#(try card.blocks.map(render))</div>\#n"#
  }

  private func render(_ stat: Stat) -> HTML {
    let change: HTML? = stat.change.map { #"<dd class="toned \#($0.tone ?? .neutral)">\#($0.text)</dd>"# }
    let size = stat.figure.count > Self.longestLargeFigure ? " long" : ""
    return """
      <div class="card"><dt>\(stat.title)</dt><dd class="figure\(size)">\(stat.figure)</dd>\
      <dd>\(stat.detail)</dd>\(change)</div>
      """
  }

  private func render(_ chart: Chart) -> HTML {
    """
    <figure class="card" id="chart-\(chart.name)"><h4>\(chart.title)</h4>\(SVGRenderer(chart).inline)\
    <figcaption class="secondary">\(chart.caption)</figcaption></figure>\n
    """
  }

  static func snippet(title: String, text: String) -> HTML {
    """
    <div class="card snippet"><div class="row spread"><span class="secondary">\(title)</span>\
    <button type="button" class="needs-script">Copy</button></div><pre tabindex="0">\(text)</pre></div>\n
    """
  }
}

extension Section {
  fileprivate var anchor: String { title.lowercased().split { !$0.isLetter }.joined(separator: "-") }
}

extension HTML.StringInterpolation {
  mutating func appendInterpolation(_ prose: Prose) {
    appendInterpolation(prose.rendered(text: { "\($0)" as HTML }, code: { "<code>\($0)</code>" as HTML }))
  }
}
