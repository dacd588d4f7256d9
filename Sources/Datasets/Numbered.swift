extension Int {
  /// "1 row", "3 rows".
  package func counting(_ noun: String) -> String { "\(self) \(noun)\(self == 1 ? "" : "s")" }
}

extension [Int] {
  /// "row 2", "rows 2, 3, 5, 8, 9 and 40 more".
  package func numbered(_ noun: String) -> String {
    let mostNamed = 5
    let named = prefix(mostNamed).map(String.init).joined(separator: ", ")
    let rest = count > mostNamed ? " and \(count - mostNamed) more" : ""
    return "\(noun)\(count == 1 ? "" : "s") \(named)\(rest)"
  }
}
