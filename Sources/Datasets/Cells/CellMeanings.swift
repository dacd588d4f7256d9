/// What a cell means under each of two conventions, such as month first and day first.
package enum CellMeanings<Way: Hashable, Value: Equatable>: Equatable {
  /// The convention makes no difference.
  case plain(Value)
  /// Only one convention fits, which tells how the whole column is written.
  case telling(Value, Way)
  case ambiguous([Way: Value])

  /// Fails when neither convention gives a value.
  init?(_ first: Value?, under firstWay: Way, or second: Value?, under secondWay: Way) {
    switch (first, second) {
    case (nil, nil): return nil
    case (let value?, nil): self = .telling(value, firstWay)
    case (nil, let value?): self = .telling(value, secondWay)
    case (let one?, let other?):
      self = one == other ? .plain(one) : .ambiguous([firstWay: one, secondWay: other])
    }
  }

  /// The value; `convention` is asked only when it matters.
  package func value(under convention: @autoclosure () -> Way?) -> Value? {
    switch self {
    case .plain(let value), .telling(let value, _): value
    case .ambiguous(let values): convention().flatMap { values[$0] }
    }
  }
}
