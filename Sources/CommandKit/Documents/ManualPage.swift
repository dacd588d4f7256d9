import Foundation

extension Program {
  /// The manual page, in roff.
  package var manualPage: String {
    var lines = [
      ".TH \(name.uppercased()) 1 \"\" \"\(name) \(version)\" \"User Commands\"",
      ".SH NAME", "\(name) \\- \(roff(summary))",
      ".SH SYNOPSIS", ".B \(name)", ".I COMMAND", "[FLAGS]", ".SH COMMANDS",
    ]
    for command in listedCommands {
      lines += [".SS \(roff(usage(of: command)))", roff(command.about.summary)]
      if let discussion = command.about.discussion { lines += [".PP", roff(discussion)] }
      lines += command.syntax.flatMap { [".TP", "\\fB\(roff($0.usage))\\fR", roff($0.help)] }
      lines += [".PP", "For example:", ".RS", ".nf"] + command.about.examples.map(roff(_:)) + [".fi", ".RE"]
    }
    lines += [".SH EXIT STATUS"] + exitStatuses.flatMap { [".TP", ".B \($0.status)", roff($0.meaning)] }
    return lines.joined(separator: "\n")
  }

  /// Escapes text. Each line opens with `\&`, so that none can be taken for a request.
  private func roff(_ text: String) -> String {
    let lines = text.split(separator: "\n").map { "\\&" + $0.unicodeScalars.map(roff(scalar:)).joined() }
    return lines.joined(separator: "\n")
  }

  private func roff(scalar: Unicode.Scalar) -> String {
    switch scalar {
    case "\\": "\\e"
    case "-": "\\-"
    case "\"": "\\(dq"
    default: scalar.isASCII ? String(scalar) : String(format: "\\[u%04X]", scalar.value)
    }
  }
}
