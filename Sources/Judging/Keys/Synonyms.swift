/// Names for one thing, from lines such as `nylon: polyamide, poliamida`.
struct Synonyms: Sendable {
  private var usualNames: [String: String] = [:]

  init(_ table: String) {
    for line in table.split(separator: "\n") {
      let names = line.split { $0 == ":" || $0 == "," }.map { String($0).spelling }
      for name in names { usualNames[name] = names[0] }
    }
  }

  /// The spelling of the usual name, if the table knows this one.
  subscript(spelling: String) -> String? { usualNames[spelling] }
}
