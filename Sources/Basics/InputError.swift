/// Something wrong with a file or value that the user supplied, and what to do about it.
package struct InputError: Error, Hashable, Sendable, CustomStringConvertible {
  package var file: String?
  /// The row as a spreadsheet numbers it, from 1.
  package var row: Int?
  /// What is wrong, as a clause: "the price "abc" is not a number".
  package var problem: String
  /// What to do, as a sentence.
  package var remedy: String

  package init(_ problem: String, file: String? = nil, row: Int? = nil, remedy: String) {
    self.file = file
    self.row = row
    self.problem = problem
    self.remedy = remedy
  }

  package var description: String {
    let place = [file, row.map { "row \($0)" }].compactMap(\.self).joined(separator: ", ")
    let message = "\(problem). \(remedy)"
    return place.isEmpty ? message : "\(place): \(message)"
  }
}
