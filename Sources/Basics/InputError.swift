/// Something wrong with a file or value that the user supplied: where it is, and the facts of it.
package struct InputError: Error, Sendable, CustomStringConvertible {
  package let fault: any InputFault
  package let file: String?
  /// The row as a spreadsheet numbers it, from 1.
  package let row: Int?

  package init(_ fault: some InputFault, file: String? = nil, row: Int? = nil) {
    self.fault = fault
    self.file = file
    self.row = row
  }

  package var problem: String { fault.wording.problem }

  package var description: String {
    let place = [file, row.map { "row \($0)" }].compactMap(\.self).joined(separator: ", ")
    let message = "\(problem). \(fault.wording.remedy)"
    return place.isEmpty ? message : "\(place): \(message)"
  }
}

/// A kind of bad input. Each subject has one enum, whose cases hold the facts and whose `wording` has every sentence.
package protocol InputFault: Sendable {
  var wording: Wording { get }
}

/// What the user is told of a fault.
package struct Wording: Sendable {
  /// What is wrong, as a clause: "the price "abc" is not a number".
  package let problem: String
  /// What to do, as a sentence.
  package let remedy: String

  package init(_ problem: String, remedy: String) {
    self.problem = problem
    self.remedy = remedy
  }
}
