import Basics

extension Command {
  /// The command with its parameters filled from the words after its name.
  package static func parse(_ words: [String]) throws -> Self {
    let given = try arguments(in: words)
    let all = try defaults(besides: given) + given
    let command = Self()
    for parameter in command.parameters {
      for argument in all where argument.syntax.name == parameter.syntax.name {
        do {
          try parameter.accept(argument)
        } catch {
          guard let file = argument.origin else { throw error }
          throw InputError(error, file: file)
        }
      }
    }
    if let missing = command.parameters.first(where: { $0.syntax.isRequired && $0.arguments.isEmpty }) {
      throw UsageError("\(missing.syntax.usage) is missing.")
    }
    return command
  }

  private static func arguments(in words: [String]) throws(UsageError) -> [Argument] {
    let parameters = syntax
    var operands = parameters.filter { $0.flag == nil }[...]
    var given: [Argument] = []
    var rest = words[...]
    var flagsEnded = false

    while let word = rest.popFirst() {
      if word == "--", !flagsEnded {
        flagsEnded = true
      } else if word.looksLikeFlag, !flagsEnded {
        let argument = try option(word, among: parameters, rest: &rest)
        guard argument.syntax.repeats || !given.contains(where: { $0.syntax.name == argument.syntax.name })
        else {
          throw UsageError("\(argument.syntax.name) is given twice.")
        }
        given.append(argument)
      } else {
        guard let operand = operands.first else { throw UsageError("\"\(word)\" is one word too many.") }
        given.append(Argument(operand, word))
        if !operand.repeats { operands.removeFirst() }
      }
    }
    return given
  }

  private static func option(
    _ word: String, among parameters: [Syntax], rest: inout ArraySlice<String>
  ) throws(UsageError) -> Argument {
    let parts = word.split(separator: "=", maxSplits: 1, omittingEmptySubsequences: false).map(String.init)
    let flag = parts[0]
    let attached = parts.dropFirst().first
    guard let parameter = parameters.first(where: { $0.flag == flag }) else {
      let nearest = (parameters.compactMap(\.flag) + ["--help"]).nearest(to: flag)
      let hint = nearest.map { " Did you mean \($0)?" } ?? ""
      throw UsageError("\(flag) is not a flag of `\(about.name)`.\(hint)")
    }
    guard parameter.takesValue else {
      guard attached == nil else { throw UsageError("\(flag) takes no value.") }
      return Argument(parameter, nil)
    }
    if let attached { return Argument(parameter, attached) }
    guard let value = rest.popFirst(), !value.hasPrefix("--") else {
      throw UsageError("\(flag) needs a value: \(parameter.usage).")
    }
    return Argument(parameter, value)
  }
}

extension String {
  fileprivate var looksLikeFlag: Bool { hasPrefix("-") && count > 1 }
}

/// A flag's value is the fault of a file where that file supplied it.
extension UsageError: InputFault {
  package var wording: Wording { Wording(String(description.dropLast()), remedy: "Correct it there.") }
}
