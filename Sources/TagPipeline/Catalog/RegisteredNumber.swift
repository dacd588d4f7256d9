/// A number under which a company is registered to sell textiles.
public struct RegisteredNumber: Hashable, Sendable, LosslessStringConvertible {
  /// The registers, whose numbers have nothing to do with one another.
  public enum Register: String, CaseIterable, Sendable {
    case rn, ca, wpl

    /// How many digits a number of this register is printed with.
    var digitCounts: ClosedRange<Int> {
      switch self {
      case .rn: 4...6
      case .ca: 5...5
      case .wpl: 2...5
      }
    }
  }

  public let register: Register
  /// The digits; only a CA number keeps its leading zeros.
  public let digits: String

  /// Reads `RN 54023`, `RN#54023`, `CA 05553` or `WPL 423`; bare digits are an RN.
  public init?(_ text: String) {
    let bytes = text.foldedBytes
    let prefix = String(decoding: bytes.prefix(while: \.isLetter), as: UTF8.self)
    guard let register = prefix.isEmpty ? .rn : Register(rawValue: prefix) else { return nil }
    self.init(register, digits: bytes.drop(while: \.isLetter))
  }

  init?(_ register: Register, digits printed: ArraySlice<UInt8>) {
    let digits = register == .ca ? printed : printed.drop { $0 == UInt8(ascii: "0") }
    guard digits.allSatisfy(\.isDigit), register.digitCounts.contains(digits.count) else { return nil }
    self.register = register
    self.digits = String(decoding: digits, as: UTF8.self)
  }

  /// Whether the two numbers are the same but for one digit.
  func differsInOneDigit(from other: RegisteredNumber) -> Bool {
    register == other.register && digits.count == other.digits.count
      && zip(digits, other.digits).count(where: !=) == 1
  }

  /// The number as tags print it: `RN 54023`.
  public var description: String { "\(register.rawValue.uppercased()) \(digits)" }
}

extension RegisteredNumber: Codable {
  public init(from decoder: any Decoder) throws {
    let container = try decoder.singleValueContainer()
    let text = try container.decode(String.self)
    guard let number = RegisteredNumber(text) else {
      throw DecodingError.dataCorruptedError(
        in: container, debugDescription: "\(text) is no registered number")
    }
    self = number
  }

  public func encode(to encoder: any Encoder) throws {
    var container = encoder.singleValueContainer()
    try container.encode(description)
  }
}
