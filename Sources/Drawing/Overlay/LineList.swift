import Imaging
import Transcript

/// The overlay's side panel: each line's number, text and confidence, and the fields taken from it.
struct LineList {
  /// The rows that one line takes.
  private struct Entry {
    let text: [String]
    let fields: [String]
  }

  private static let width = 560
  private static let margin = 22
  private static let indent = 56
  private static let confidenceWidth = 80
  private static let rowHeight = 26
  private static let titleRows = 2
  private static let textSize = 16.0

  let style: OverlayStyle

  func draw(_ lines: [TextLine], captions: [Int: String]) -> Bitmap {
    let entries = lines.enumerated().map { index, line in
      Entry(
        text: wrapped(line.text, in: style.regular),
        fields: captions[index].map { wrapped($0, in: style.bold) } ?? [])
    }
    let rowCount = entries.reduce(Self.titleRows) { $0 + $1.text.count + $1.fields.count }
    var panel = Bitmap(
      width: Self.width, height: rowCount * Self.rowHeight + 2 * Self.margin, color: OverlayStyle.background)
    var top = Self.margin
    func write(_ text: String, in typeface: Typeface, x: Int, color: Color) {
      panel.draw(typeface.lettering(text, size: Self.textSize), x: x, y: top, color: color)
    }
    func writeAtRight(_ text: String) {
      let x = Self.width - Self.margin - style.regular.width(of: text, size: Self.textSize)
      write(text, in: style.regular, x: x, color: OverlayStyle.faint)
    }

    let title = lines.isEmpty ? "No text found" : "\(lines.count) \(lines.count == 1 ? "line" : "lines") read"
    write(title, in: style.bold, x: Self.margin, color: OverlayStyle.text)
    if !lines.isEmpty { writeAtRight("confidence") }
    top += Self.rowHeight * 3 / 2
    for (index, entry) in entries.enumerated() {
      let accent = style.accent(captions[index])
      let badge = Position(Double(Self.margin), Double(top)) + OverlayStyle.badgeRadius
      style.drawBadge(index + 1, at: badge, color: accent, on: &panel)
      writeAtRight("\(Int((lines[index].confidence * 100).rounded()))%")
      for row in entry.text {
        write(row, in: style.regular, x: Self.indent, color: OverlayStyle.text)
        top += Self.rowHeight
      }
      for row in entry.fields {
        write(row, in: style.bold, x: Self.indent, color: accent)
        top += Self.rowHeight
      }
    }
    return panel
  }

  /// `text` in rows that stop short of the confidence column, broken at a space where there is one.
  private func wrapped(_ text: String, in typeface: Typeface) -> [String] {
    let room = Self.width - Self.indent - Self.confidenceWidth
    var rows: [String] = []
    var row = ""
    for character in text {
      row.append(character)
      guard typeface.width(of: row, size: Self.textSize) > room else { continue }
      let cut = row.lastIndex(of: " ") ?? row.index(before: row.endIndex)
      rows.append(String(row[..<cut]))
      row = String(row[cut...].drop { $0 == " " })
    }
    return rows + [row]
  }
}
