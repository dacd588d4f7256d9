/// A size's index in its size system, for judging how far apart two sizes are.
enum SizeStep: Hashable, Sendable {
  case letter(Int)
  case number(Double)
  /// A size that is only ever equal or incomparable, such as `OS` or `4-5`.
  case other(String)

  /// A number from here on is a code, and no size.
  private static let numberLimit = 1000.0
  /// Numeric sizes rise by two: 6, 8, 10.
  private static let numberStep = 2.0

  init?(_ text: String) {
    let size = Size.canonical(text).uppercased()
    guard !size.isEmpty else { return nil }
    if let step = LetterSizes.ladder.firstIndex(of: size) {
      self = .letter(step)
    } else if size.allSatisfy({ $0.isNumber || $0 == "." }), let number = Double(size),
      number < Self.numberLimit
    {
      self = .number(number)
    } else {
      self = .other(size)
    }
  }

  /// The steps between two sizes, or `nil` across size systems.
  func steps(to size: SizeStep) -> Int? {
    switch (self, size) {
    case (.letter(let a), .letter(let b)): abs(a - b)
    case (.number(let a), .number(let b)): Int((abs(a - b) / Self.numberStep).rounded(.up))
    case (.other(let a), .other(let b)) where a == b: 0
    default: nil
    }
  }
}
