import Foundation

/// How a parameter is written.
package struct Syntax: Sendable {
  /// `--name`; `nil` for an operand.
  var flag: String?
  /// What stands for the value in help; `nil` for a flag that takes none.
  var placeholder: String?
  var help: String
  var isRequired = false
  package var repeats = false
  var choices: [String] = []
  package var takesPath = false

  var name: String { flag ?? placeholder ?? "" }

  /// Its name in a file of settings: `as-of` for `--as-of`, and `dataset` for `DATASET`.
  package var key: String { name.trimmingPrefix("--").lowercased() }

  package var takesValue: Bool { placeholder != nil }

  var usage: String {
    let value = choices.isEmpty ? placeholder : choices.joined(separator: "|")
    let words = [flag, value].compactMap(\.self).joined(separator: " ")
    return repeats && flag == nil ? words + "..." : words
  }
}

/// One use of a parameter.
package struct Argument: Sendable {
  package var syntax: Syntax
  /// `nil` for a flag that takes none.
  package var value: String?
  /// The file that gave it; `nil` for the command line.
  package var origin: String?

  package init(_ syntax: Syntax, _ value: String?, origin: String? = nil) {
    self.syntax = syntax
    self.value = value
    self.origin = origin
  }
}

protocol Parameter: AnyObject {
  var syntax: Syntax { get }
  /// What it has accepted.
  var arguments: [Argument] { get }

  func accept(_ argument: Argument) throws(UsageError)
}

/// The storage that options and operands share.
package class ValueParameter<Value>: Parameter {
  let syntax: Syntax
  private(set) var arguments: [Argument] = []
  private var value: Value?
  private let next: (_ word: String, _ current: Value?) throws(UsageError) -> Value

  fileprivate init<Element: ArgumentValue>(
    _ syntax: Syntax, initial: Value?, within range: ClosedRange<Double>?,
    combine: @escaping (Value?, Element) -> Value
  ) {
    var syntax = syntax
    syntax.isRequired = syntax.isRequired || initial == nil
    syntax.choices = Element.choices
    syntax.takesPath = Element.self == URL.self
    self.syntax = syntax
    value = initial
    next = { [name = syntax.name] (word, current) throws(UsageError) in
      let isInRange = range?.contains(Double(word) ?? .nan) ?? true
      guard isInRange, let element = Element(argument: word) else {
        let bounds = range.map { String(format: " from %.10g to %.10g", $0.lowerBound, $0.upperBound) } ?? ""
        throw UsageError("\(name) takes \(Element.expectation)\(bounds), not \"\(word)\".")
      }
      return combine(current, element)
    }
  }

  func accept(_ argument: Argument) throws(UsageError) {
    value = try next(argument.value ?? "", value)
    arguments.append(argument)
  }

  fileprivate var parsed: Value {
    guard let value else { preconditionFailure("\(syntax.name) was read before the command line was parsed") }
    return value
  }
}

/// `--name VALUE`: required, or else with a default, optional or an array that collects repeats.
@propertyWrapper
package final class Option<Value>: ValueParameter<Value> {
  package var wrappedValue: Value { parsed }

  package init(
    wrappedValue: Value? = nil, _ name: String, _ placeholder: String, _ help: String,
    within range: ClosedRange<Double>? = nil
  ) where Value: ArgumentValue {
    let help = wrappedValue.map { "\(help) (default: \($0))" } ?? help
    let syntax = Syntax(flag: "--\(name)", placeholder: placeholder, help: help)
    super.init(syntax, initial: wrappedValue, within: range) { (_, element: Value) in element }
  }

  package init<Element: ArgumentValue>(
    _ name: String, _ placeholder: String, _ help: String, within range: ClosedRange<Double>? = nil
  ) where Value == Element? {
    let syntax = Syntax(flag: "--\(name)", placeholder: placeholder, help: help)
    super.init(syntax, initial: .some(nil), within: range) { (_, element: Element) in element }
  }

  package init<Element: ArgumentValue>(_ name: String, _ placeholder: String, _ help: String)
  where Value == [Element] {
    let syntax = Syntax(
      flag: "--\(name)", placeholder: placeholder, help: "\(help) (repeatable)", repeats: true)
    super.init(syntax, initial: [], within: nil, combine: appending)
  }
}

/// A required word without a flag; an array takes one or more.
@propertyWrapper
package final class Operand<Value>: ValueParameter<Value> {
  package var wrappedValue: Value { parsed }

  package init(_ placeholder: String, _ help: String) where Value: ArgumentValue {
    let syntax = Syntax(placeholder: placeholder, help: help)
    super.init(syntax, initial: nil, within: nil) { (_, element: Value) in element }
  }

  package init<Element: ArgumentValue>(_ placeholder: String, _ help: String) where Value == [Element] {
    let syntax = Syntax(placeholder: placeholder, help: help, repeats: true)
    super.init(syntax, initial: nil, within: nil, combine: appending)
  }
}

private func appending<Element>(to values: [Element]?, _ value: Element) -> [Element] {
  (values ?? []) + [value]
}

/// `--name`, on or off.
@propertyWrapper
package final class Flag: Parameter {
  let syntax: Syntax
  private(set) var arguments: [Argument] = []

  package var wrappedValue: Bool { !arguments.isEmpty }

  package init(_ name: String, _ help: String) { syntax = Syntax(flag: "--\(name)", help: help) }

  func accept(_ argument: Argument) { arguments.append(argument) }
}
