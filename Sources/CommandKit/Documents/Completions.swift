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

  /// The words to offer after those that match a shell pattern.
  private struct Offer {
    let pattern: String
    let words: [String]

    var caseLine: String { "      \(pattern)) offer=\"\(words.joined(separator: " "))\" ;;" }
  }

  /// Commands, then the second words of commands, then choices. The first match holds.
  private var wordOffers: [Offer] {
    var offers = [Offer(pattern: "\"\"", words: nextWords(after: []))]
    for family in nextWords(after: []) {
      let members = nextWords(after: [family])
      if !members.isEmpty { offers.append(Offer(pattern: "\"\(family) \"", words: members)) }
    }
    for command in listedCommands {
      let start = "\"\(command.about.name) \""
      for syntax in command.syntax where !syntax.choices.isEmpty {
        let end = syntax.flag.map { "*\"\($0) \"" } ?? ""
        offers.append(Offer(pattern: start + end, words: syntax.choices))
      }
    }
    return offers
  }

  private var flagOffers: [Offer] {
    listedCommands.map { command in
      Offer(pattern: "\"\(command.about.name) \"*", words: command.syntax.compactMap(\.flag) + ["--help"])
    }
  }

  /// The words that can follow `typed` in a command's name, each once.
  private func nextWords(after typed: [String]) -> [String] {
    var next: [String] = []
    for command in listedCommands where command.about.words.starts(with: typed) {
      guard let word = command.about.words.dropFirst(typed.count).first, !next.contains(word) else {
        continue
      }
      next.append(word)
    }
    return next
  }

  /// Sets `offer` from `typed` and `current`, in the language that bash and zsh share.
  private var offerScript: String {
    """
      if [[ $current == -* ]]; then
        case $typed in
    \(flagOffers.map(\.caseLine).joined(separator: "\n"))
          *) offer="--help --version" ;;
        esac
      else
        case $typed in
    \(wordOffers.map(\.caseLine).joined(separator: "\n"))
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
        lines.append(line(seen(command.about.words), fishOptions(for: syntax)))
      }
    }
    return lines.joined(separator: "\n")
  }

  private func fishOptions(for syntax: Syntax) -> String {
    var options: [String] = []
    if let flag = syntax.flag {
      options.append("-l \(flag.trimmingPrefix("--"))")
      // Both ask for a value, and only -r offers files for it.
      if syntax.placeholder != nil { options.append(syntax.takesPath ? "-r" : "-x") }
    }
    if !syntax.choices.isEmpty { options.append("-a '\(syntax.choices.joined(separator: " "))'") }
    return options.joined(separator: " ")
  }
}
