/// What the user says that a column of their sheet is, as in `Sold=price`.
package struct ColumnChoice: Sendable {
  let header: String
  let target: String

  package init?(_ text: String) {
    guard let sign = text.lastIndex(of: "=") else { return nil }
    header = String(text[..<sign])
    target = String(text[sign...].dropFirst())
  }
}
