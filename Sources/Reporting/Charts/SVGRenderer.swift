/// Draws a chart as SVG that needs no script.
struct SVGRenderer {
  /// How every chart file starts.
  static let signature: HTML = "<!-- Drawn by tagbench. -->"

  private static let width = 460.0
  private static let left = 48.0
  private static let right = width - 16
  /// The room for an entry of the legend: its swatch and gap, and each letter.
  private static let keyWidth = 32.0
  private static let letterWidth = 6.8

  private let chart: Chart
  private let top: Double
  private let bottom: Double

  init(_ chart: Chart) {
    self.chart = chart
    let legendHeight = chart.legend.isEmpty ? 0.0 : 22
    let topMargin = chart.y.title.isEmpty ? 20.0 : 38
    let bottomMargin = chart.x.title.isEmpty ? 24.0 : 42
    top = legendHeight + topMargin
    bottom = chart.height - bottomMargin
  }

  /// The chart as an element of a page, which supplies the styles.
  var inline: HTML {
    """
    <svg class="chart" viewBox="0 0 \(Self.width) \(chart.height)" role="img" \
    aria-label="\(chart.title). \(chart.caption)">\(content)</svg>
    """
  }

  /// The chart as a file, with a title and a ground of its own so that it reads on any page.
  var file: HTML {
    let width = Self.width + 32
    let height = chart.height + 56
    return """
      \(Self.signature)
      <svg xmlns="http://www.w3.org/2000/svg" class="chart" width="\(width)" height="\(height)" \
      viewBox="0 0 \(width) \(height)" role="img"><title>\(chart.title)</title><desc>\(chart.caption)</desc>
      <style>\(assets: .chartStyles)</style>
      <rect class="ground" width="\(width)" height="\(height)" rx="12"/>
      <text class="title" x="16" y="28">\(chart.title)</text>
      <g transform="translate(16 44)">\(content)</g></svg>

      """
  }

  private var content: HTML { "\(legend)\(axes)\(chart.marks.map(draw))" }

  private func x(_ value: Double) -> Double {
    Self.left + chart.x.fraction(of: value) * (Self.right - Self.left)
  }

  private func y(_ value: Double) -> Double { bottom - chart.y.fraction(of: value) * (bottom - top) }

  private func coordinates(_ points: [Chart.Point]) -> [HTML] { points.map { "\(x($0.x)),\(y($0.y)) " } }

  private var legend: [HTML] {
    var start = 0.0
    return chart.legend.map { key in
      defer { start += Self.keyWidth + Self.letterWidth * Double(key.label.count) }
      let dashes = key.shape == .dashes ? " dashed" : ""
      let swatch: HTML =
        key.shape == .box
        ? #"<rect class="box \#(key.tone)" x="\#(start + 4)" y="3" width="11" height="11" rx="3"/>"#
        : #"<path class="line \#(key.tone)\#(dashes)" d="M\#(start + 1) 9h14"/>"#
      return #"\#(swatch)<text x="\#(start + 20)" y="13">\#(key.label)</text>"#
    }
  }

  private var axes: HTML {
    let rows: [HTML] = chart.y.ticks.map { tick in
      let rule: HTML = #"<path class="grid" d="M\#(Self.left) \#(y(tick.value))H\#(Self.right)"/>"#
      return """
        \(chart.y.hasGrid ? rule : nil)\
        <text class="end" x="\(Self.left - 8)" y="\(y(tick.value) + 4)">\(tick.label)</text>
        """
    }
    let columns: [HTML] = chart.x.ticks.map {
      #"<text class="middle" x="\#(x($0.value))" y="\#(bottom + 18)">\#($0.label)</text>"#
    }
    return """
      \(rows)\(columns)<text y="\(top - 24)">\(chart.y.title)</text>\
      <text class="middle" x="\((Self.left + Self.right) / 2)" y="\(chart.height - 4)">\(chart.x.title)</text>
      """
  }

  private func draw(_ mark: Chart.Mark) -> HTML {
    switch mark {
    case .line(let points, let tone, let isDashed):
      return
        #"<polyline class="line \#(tone)\#(isDashed ? " dashed" : "")" points="\#(coordinates(points))"/>"#
    case .area(let points, let tone):
      return #"<polygon class="area \#(tone)" points="\#(coordinates(points))"/>"#
    case .dot(let point, let tone, let interval, let radius, let hint):
      let whisker: HTML? = interval.map {
        #"<path class="whisker \#(tone)" d="M\#(x(point.x)) \#(y($0.lowerBound))V\#(y($0.upperBound))"/>"#
      }
      return """
        \(whisker)<circle class="dot \(tone)" cx="\(x(point.x))" cy="\(y(point.y))" r="\(radius)">\
        <title>\(hint)</title></circle>
        """
    case .box(let across, let up, let tone, let strength, let hint):
      let left = x(across.lowerBound)
      let top = y(up.upperBound)
      let width = x(across.upperBound) - left
      let height = y(up.lowerBound) - top
      return """
        <rect class="box \(tone)" x="\(left)" y="\(top)" width="\(width)" height="\(height)" \
        rx="\(min(3, width / 8))" opacity="\(strength * 100)%"><title>\(hint)</title></rect>
        """
    case .label(let words, let point):
      return #"<text class="middle label" x="\#(x(point.x))" y="\#(y(point.y) - 7)">\#(words)</text>"#
    case .sign(let sign, let point):
      return #"<text class="middle sign" x="\#(x(point.x))" y="\#(y(point.y) + 4)">\#(sign)</text>"#
    case .verticalRule(let value, let label, let hint):
      return """
        <g><title>\(hint)</title><path class="rule" d="M\(x(value)) \(top - 2)V\(bottom)"/>\
        <text class="middle label" x="\(x(value))" y="\(top - 6)">\(label)</text></g>
        """
    }
  }
}
