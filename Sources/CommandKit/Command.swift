/// One job of a program, whose `@Operand`, `@Option` and `@Flag` properties are its command line.
package protocol Command: ParameterGroup {
  static var about: About { get }

  init()

  /// The arguments that apply before the `given` ones, such as those of a settings file.
  static func defaults(besides given: [Argument]) throws -> [Argument]

  func run() throws
}

/// A value whose parameters, and those of the groups inside it, belong to the command that holds it.
package protocol ParameterGroup {}

/// What help, the manual and completions say of a command.
package struct About: Sendable {
  /// The words that call it, such as "dataset check".
  package var name: String
  package var summary: String
  package var discussion: String?
  package var examples: [String]
  /// Whether the command is only for the program's own use.
  package var isHidden: Bool

  package init(
    _ name: String, _ summary: String, discussion: String? = nil, examples: [String], isHidden: Bool = false
  ) {
    self.name = name
    self.summary = summary
    self.discussion = discussion
    self.examples = examples
    self.isHidden = isHidden
  }

  var words: [String] { name.split(separator: " ").map(String.init) }
}

/// A command line that cannot be carried out as written.
package struct UsageError: Error, CustomStringConvertible {
  package var description: String

  package init(_ description: String) { self.description = description }
}

extension ParameterGroup {
  /// What its parameters were given.
  package var arguments: [Argument] { parameters.flatMap(\.arguments) }

  var parameters: [any Parameter] {
    Mirror(reflecting: self).children.flatMap { child -> [any Parameter] in
      if let parameter = child.value as? any Parameter { return [parameter] }
      return (child.value as? any ParameterGroup)?.parameters ?? []
    }
  }
}

extension Command {
  package static var syntax: [Syntax] { Self().parameters.map(\.syntax) }

  package static func defaults(besides _: [Argument]) -> [Argument] { [] }
}
