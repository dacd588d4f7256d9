import Basics

extension Command {
  /// The command with its parameters filled from the words after its name.
  package static func parse(_ words: [String]) throws(UsageError) -> Self {
    let command = Self()
    let parameters = command.parameters
    var operands = parameters.filter { $0.syntax.flag == nil }[...]
    var given: Set<ObjectIdentifier> = []
    var rest = words[...]
    var flagsEnded = false

    while let word = rest.popFirst() {
      if word == "--", !flagsEnded {
        flagsEnded = true
      } else if word.looksLikeFlag, !flagsEnded {
        let (parameter, value) = try option(word, among: parameters, rest: &rest)
        guard given.insert(ObjectIdentifier(parameter)).inserted || parameter.syntax.repeats else {
          throw UsageError("\(parameter.syntax.name) is given twice.")
        }
        try parameter.accept(value)
      } else {
        guard let operand = operands.first else { throw UsageError("\"\(word)\" is one word too many.") }
        try operand.accept(word)
        given.insert(ObjectIdentifier(operand))
        if !operand.syntax.repeats { operands.removeFirst() }
      }
    }

    for parameter in parameters where parameter.syntax.isRequired {
      guard given.contains(ObjectIdentifier(parameter)) else {
        throw UsageError("\(parameter.syntax.usage) is missing.")
      }
    }
    return command
  }

  private static func option(
    _ word: String, among parameters: [any Parameter], rest: inout ArraySlice<String>
  ) throws(UsageError) -> (parameter: any Parameter, value: String) {
    let parts = word.split(separator: "=", maxSplits: 1, omittingEmptySubsequences: false).map(String.init)
    let flag = parts[0]
    let attached = parts.dropFirst().first
    guard let parameter = parameters.first(where: { $0.syntax.flag == flag }) else {
      let nearest = (parameters.compactMap(\.syntax.flag) + ["--help"]).nearest(to: flag)
      let hint = nearest.map { " Did you mean \($0)?" } ?? ""
      throw UsageError("\(flag) is not a flag of `\(about.name)`.\(hint)")
    }
    guard parameter.syntax.placeholder != nil else {
      guard attached == nil else { throw UsageError("\(flag) takes no value.") }
      return (parameter, "")
    }
    if let attached { return (parameter, attached) }
    guard let value = rest.popFirst(), !value.hasPrefix("--") else {
      throw UsageError("\(flag) needs a value: \(parameter.syntax.usage).")
    }
    return (parameter, value)
  }
}

extension String {
  fileprivate var looksLikeFlag: Bool { hasPrefix("-") && count > 1 }
}
