import Foundation

/// How a child failed at a job, after which it cannot be trusted with another.
package enum Breakdown: Error, Hashable {
  case crashed(how: String)
  case timedOut(seconds: Double)
  case hung(seconds: Double)
  /// Its answer could not be decoded, for the reason given.
  case garbled(String)

  /// What happened, as words that follow the child's name.
  package var predicate: String {
    switch self {
    case .crashed(let how): "crashed (\(how))"
    case .timedOut(let seconds): "timed out after \(String(format: "%g", seconds)) s"
    case .hung(let seconds): "hung, and timed out after \(String(format: "%g", seconds)) s of doing nothing"
    case .garbled(let reason): "gave a garbled answer (\(reason))"
    }
  }
}
