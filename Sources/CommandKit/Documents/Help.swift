extension Program {
  private static let width = 100

  func overview(of commands: [any Command.Type]) -> String {
    [
      Self.wrap(summary), "Usage: \(name) COMMAND [FLAGS]",
      Self.section("Commands", commands.map { ($0.about.name, $0.about.summary) }),
      Self.section("Exit status", exitStatuses.map { (String($0.status), $0.meaning) }),
      Self.examples(commands.first?.about.examples.prefix(1) ?? []),
      "`\(name) COMMAND --help` explains a command, and `\(name) --version` gives the version.",
    ].compactMap(\.self).joined(separator: "\n\n")
  }

  func help(for command: any Command.Type) -> String {
    let about = command.about
    let syntax = command.syntax
    return [
      Self.wrap(about.summary), "Usage: \(usage(of: command))", about.discussion.map { Self.wrap($0) },
      Self.section("Arguments", syntax.filter { $0.flag == nil }.map { ($0.usage, $0.help) }),
      Self.section("Flags", syntax.filter { $0.flag != nil }.map { ($0.usage, $0.help) }),
      Self.examples(about.examples[...]),
    ].compactMap(\.self).joined(separator: "\n\n")
  }

  func usage(of command: any Command.Type) -> String {
    let syntax = command.syntax
    let required = syntax.filter(\.isRequired)
    let operands = required.filter { $0.flag == nil }
    let flags = required.filter { $0.flag != nil }
    var words = [name, command.about.name] + (operands + flags).map(\.usage)
    if required.count < syntax.count { words.append("[FLAGS]") }
    return words.joined(separator: " ")
  }

  private static func examples(_ lines: ArraySlice<String>) -> String? {
    guard !lines.isEmpty else { return nil }
    let title = lines.count > 1 ? "Examples:" : "Example:"
    return ([title] + lines).joined(separator: "\n  ")
  }

  private static func section(_ title: String, _ rows: [(term: String, text: String)]) -> String? {
    guard let widest = rows.map(\.term.count).max() else { return nil }
    let lines = rows.map { row in
      let padding = String(repeating: " ", count: widest - row.term.count)
      let term = "  \(row.term)\(padding)  "
      return term + wrap(row.text, indent: term.count)
    }
    return (["\(title):"] + lines).joined(separator: "\n")
  }

  private static func wrap(_ text: String, indent: Int = 0) -> String {
    var lines: [String] = []
    for paragraph in text.split(separator: "\n", omittingEmptySubsequences: false) {
      var line = ""
      for word in paragraph.split(separator: " ") {
        if !line.isEmpty, indent + line.count + word.count >= width {
          lines.append(line)
          line = ""
        }
        line += (line.isEmpty ? "" : " ") + word
      }
      lines.append(line)
    }
    return lines.joined(separator: "\n" + String(repeating: " ", count: indent))
  }
}
