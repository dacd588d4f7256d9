/// A shell that completions can be written for.
package enum Shell: String, CaseIterable, ArgumentValue {
  case bash, zsh, fish
}

extension Program {
  /// A script that completes commands, flags and their choices, and otherwise file names.
  package func completions(for shell: Shell) -> String {
    switch shell {
    case .bash: bashCompletions
    case .zsh: zshCompletions
    case .fish: fishCompletions
    }
  }

  /// The words on offer, by a shell pattern for the words typed so far; the first match holds.
  private var offers: [(pattern: String, words: String)] {
    let choices = listedCommands.flatMap { command in
      command.syntax.filter { !$0.choices.isEmpty }.map { syntax in
        let pattern =
          syntax.flag.map { "\"\(command.about.name) \"*\"\($0) \"" } ?? "\"\(command.about.name) \""
        return (pattern, syntax.choices)
      }
    }
    let families = nextWords(after: []).map { ("\"\($0) \"", nextWords(after: [$0])) }.filter { !$1.isEmpty }
    return ([("\"\"", nextWords(after: []))] + families + choices).map { ($0, $1.joined(separator: " ")) }
  }

  private func nextWords(after typed: [String]) -> [String] {
    var seen: Set<String> = []
    return listedCommands.map { $0.about.words }.filter { $0.count > typed.count && $0.starts(with: typed) }
      .map { $0[typed.count] }.filter { seen.insert($0).inserted }
  }

  /// Sets `offer` from `typed` and `current`, in the language that bash and zsh share.
  private var offerScript: String {
    let flagCases = listedCommands.map { command in
      let flags = command.syntax.compactMap(\.flag) + ["--help"]
      return "      \"\(command.about.name) \"*) offer=\"\(flags.joined(separator: " "))\" ;;"
    }
    return """
        if [[ $current == -* ]]; then
          case $typed in
      \(flagCases.joined(separator: "\n"))
            *) offer="--help --version" ;;
          esac
        else
          case $typed in
      \(offers.map { "      \($0.pattern)) offer=\"\($0.words)\" ;;" }.joined(separator: "\n"))
          esac
        fi
      """
  }

  private var bashCompletions: String {
    """
    _\(name)() {
      local current=${COMP_WORDS[COMP_CWORD]} typed="" offer="" word
      for word in "${COMP_WORDS[@]:1:COMP_CWORD-1}"; do typed+="$word "; done
    \(offerScript)
      mapfile -t COMPREPLY < <(compgen -W "$offer" -- "$current")
    }
    complete -o default -F _\(name) \(name)
    """
  }

  private var zshCompletions: String {
    """
    #compdef \(name)
      local current=${words[CURRENT]} typed="" offer="" word
      for word in ${words[2,CURRENT-1]}; do typed+="$word "; done
    \(offerScript)
      if [[ -n $offer ]]; then compadd -- ${=offer}; else _files; fi
    """
  }

  private var fishCompletions: String {
    func line(_ condition: String, _ rest: String) -> String {
      "complete -c \(name) -n '\(condition)' \(rest)"
    }
    func seen(_ words: [String]) -> String {
      words.map { "__fish_seen_subcommand_from \($0)" }.joined(separator: "; and ")
    }
    var lines = [line("__fish_use_subcommand", "-f -a '\(nextWords(after: []).joined(separator: " "))'")]
    for family in nextWords(after: []) {
      let members = nextWords(after: [family]).joined(separator: " ")
      guard !members.isEmpty else { continue }
      lines.append(line("\(seen([family])); and not \(seen([members]))", "-f -a '\(members)'"))
    }
    for command in listedCommands {
      for syntax in command.syntax where syntax.flag != nil || !syntax.choices.isEmpty {
        let flag = syntax.flag.map { "-l \($0.dropFirst(2))" }
        let value = syntax.placeholder == nil || flag == nil ? nil : syntax.takesPath ? "-r" : "-x"
        let choices = syntax.choices.isEmpty ? nil : "-a '\(syntax.choices.joined(separator: " "))'"
        lines.append(
          line(seen(command.about.words), [flag, value, choices].compactMap(\.self).joined(separator: " ")))
      }
    }
    return lines.joined(separator: "\n")
  }
}
