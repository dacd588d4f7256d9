/// A calendar date, free of time zones and of the clock.
public struct Day: Hashable, Strideable, Sendable {
  /// The calendar repeats itself after 400 years, which have this many days.
  private static let daysIn400Years = 146_097
  /// The days from 1 March of the year 0 to 1 January 1970.
  private static let daysBeforeEpoch = 719_468
  /// From March on, the months' lengths repeat after five months, which have this many days.
  private static let daysInFiveMonths = 153
  private static let march = 3

  /// The days since 1 January 1970.
  let daysSinceEpoch: Int

  private init(daysSinceEpoch: Int) { self.daysSinceEpoch = daysSinceEpoch }

  /// The Gregorian date, or `nil` if the years 1 to 9999 hold no such day.
  public init?(year: Int, month: Int, day: Int) {
    guard (1...9999).contains(year), (1...12).contains(month), (1...31).contains(day) else { return nil }
    // Years that start in March put the leap day last.
    let startYear = month < Self.march ? year - 1 : year
    let monthsSinceMarch = (month + 12 - Self.march) % 12
    daysSinceEpoch = Self.marchFirst(of: startYear) + Self.days(inMonthsFromMarch: monthsSinceMarch) + day - 1
    guard components == (year, month, day) else { return nil }
  }

  /// The date written as `2026-03-31`.
  public init?(iso text: some StringProtocol) {
    let bytes = Array(text.utf8)
    let pattern = "0000-00-00".utf8
    let fits = bytes.elementsEqual(pattern) { byte, model in model.isDigit ? byte.isDigit : byte == model }
    guard fits else { return nil }
    self.init(
      year: bytes[0..<4].decimalValue, month: bytes[5..<7].decimalValue, day: bytes[8..<10].decimalValue)
  }

  /// The year, the month from 1 and the day of the month.
  public var components: (year: Int, month: Int, day: Int) {
    var startYear = 1970 + daysSinceEpoch * 400 / Self.daysIn400Years + 1
    while Self.marchFirst(of: startYear) > daysSinceEpoch { startYear -= 1 }
    let dayOfYear = daysSinceEpoch - Self.marchFirst(of: startYear)
    let monthsSinceMarch = (5 * dayOfYear + 2) / Self.daysInFiveMonths
    let day = dayOfYear - Self.days(inMonthsFromMarch: monthsSinceMarch) + 1
    let month = monthsSinceMarch + Self.march
    return month <= 12 ? (startYear, month, day) : (startYear + 1, month - 12, day)
  }

  public static func < (a: Day, b: Day) -> Bool { a.daysSinceEpoch < b.daysSinceEpoch }

  public func distance(to other: Day) -> Int { other.daysSinceEpoch - daysSinceEpoch }

  public func advanced(by days: Int) -> Day { Day(daysSinceEpoch: daysSinceEpoch + days) }

  private static func marchFirst(of year: Int) -> Int {
    365 * year + year / 4 - year / 100 + year / 400 - daysBeforeEpoch
  }

  private static func days(inMonthsFromMarch months: Int) -> Int { (daysInFiveMonths * months + 2) / 5 }
}

extension Day: CustomStringConvertible, Codable {
  public var description: String {
    func padded(_ number: Int, to length: Int) -> String {
      let digits = String(number)
      return String(repeating: "0", count: max(0, length - digits.count)) + digits
    }
    let (year, month, day) = components
    return "\(padded(year, to: 4))-\(padded(month, to: 2))-\(padded(day, to: 2))"
  }

  public init(from decoder: any Decoder) throws {
    let container = try decoder.singleValueContainer()
    guard let day = Day(iso: try container.decode(String.self)) else {
      throw DecodingError.dataCorruptedError(in: container, debugDescription: "Expected YYYY-MM-DD.")
    }
    self = day
  }

  public func encode(to encoder: any Encoder) throws {
    var container = encoder.singleValueContainer()
    try container.encode(description)
  }
}
