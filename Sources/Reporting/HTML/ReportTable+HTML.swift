extension ReportTable {
  /// On a phone, each row of a table with more columns becomes a block.
  private static let mostNarrowColumns = 3

  /// The table, with the rows past `visibleRows` folded away under it.
  var html: HTML {
    let (shown, rest) = folds
    let folded: HTML = "<details><summary>\(rest.count) more</summary>\(table(of: rest))</details>\n"
    return "\(table(of: shown))\(rest.isEmpty ? nil : folded)"
  }

  private func table(of rows: ArraySlice<[Cell]>) -> HTML {
    let classes: [HTML?] = columns.indices.map { isNumeric(column: $0) ? #" class="number""# : nil }
    let head: [HTML] = zip(columns, classes).map { #"<th scope="col"\#($1)>\#($0)</th>"# }
    let body: [HTML] = rows.map { row in
      let cells: [HTML] = row.enumerated().map { column, cell in
        column == 0
          ? #"<th scope="row">\#(cell.html)</th>"#
          : #"<td\#(classes[column]) data-column="\#(columns[column])">\#(cell.html)</td>"#
      }
      return "<tr>\(cells)</tr>\n"
    }
    return """
      <div class="table\(columns.count > Self.mostNarrowColumns ? " wide" : "")\(isCompact ? " compact" : "")" role="region" tabindex="0" aria-label="\(title)"><table>\
      <thead><tr>\(head)</tr></thead><tbody>\n\(body)</tbody></table></div>\n
      """
  }
}

extension Cell {
  fileprivate var html: HTML { "\(content)\(note.map { " <small>\($0)</small>" as HTML })" }

  private var content: HTML {
    switch (style, tone) {
    case (.badge, _): #"<span class="badge \#(tone ?? .neutral)">\#(text)</span>"#
    case (.sample, _): #"<span data-sample="\#(text)">\#(text)</span>"#
    case (.slice, _): #"<span data-slice="\#(text)">\#(text)</span>"#
    case (.meter(let length), _):
      #"<span class="meter \#(tone ?? .accent)"><i style="width:\#(length * 100)%"></i></span><span>\#(text)</span>"#
    case (_, let tone?): #"<span class="toned \#(tone)">\#(text)</span>"#
    case (_, nil): "\(text)"
    }
  }
}
