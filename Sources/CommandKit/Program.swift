import Basics

/// A program made of commands.
package struct Program {
  /// What a command line asks for.
  package enum Request {
    case run(any Command)
    /// Help or the version.
    case show(String)
  }

  package var name: String
  package var version: String
  package var summary: String
  package var commands: [any Command.Type]
  package var exitStatuses: [(status: Int32, meaning: String)]

  package init(
    name: String, version: String, summary: String, commands: [any Command.Type],
    exitStatuses: [(status: Int32, meaning: String)]
  ) {
    self.name = name
    self.version = version
    self.summary = summary
    self.commands = commands
    self.exitStatuses = exitStatuses
  }

  var listedCommands: [any Command.Type] { commands.filter { !$0.about.isHidden } }

  /// Interprets the words after the program's name.
  package func request(for arguments: [String]) throws -> Request {
    let words = arguments.first == "help" ? arguments.dropFirst() + ["--help"] : arguments
    let flags = words.prefix { $0 != "--" }
    if flags.contains("--version") { return .show("\(name) \(version)") }
    let wantsHelp = flags.contains("--help") || flags.contains("-h")
    guard let command = commands.first(where: { words.starts(with: $0.about.words) }) else {
      let typed = Array(words.prefix { !$0.hasPrefix("-") })
      let family = listedCommands.filter { $0.about.words.starts(with: typed) }
      guard !family.isEmpty else { throw unknownCommand(typed) }
      guard wantsHelp else { throw UsageError("a command is missing.\n\n\(overview(of: family))") }
      return .show(overview(of: family))
    }
    if wantsHelp { return .show(help(for: command)) }
    do {
      return .run(try command.parse(Array(words.dropFirst(command.about.words.count))))
    } catch let error as UsageError {
      throw UsageError("\(error)\nUsage: \(usage(of: command))\nSee `\(name) \(command.about.name) --help`.")
    }
  }

  private func unknownCommand(_ words: [String]) -> UsageError {
    let names = listedCommands.map { $0.about.name }
    let isFamily = names.contains { $0.hasPrefix("\(words[0]) ") }
    let typed = words.prefix(isFamily ? 2 : 1).joined(separator: " ")
    let families = listedCommands.map { $0.about.words[0] }
    let withFamily = names.first { $0.hasSuffix(" \(typed)") }
    let nearest = withFamily ?? (isFamily ? names : families).nearest(to: typed)
    let hint = nearest.map { "Did you mean `\(name) \($0)`?" } ?? "See `\(name) --help`."
    return UsageError("\"\(typed)\" is not a command. \(hint)")
  }
}
