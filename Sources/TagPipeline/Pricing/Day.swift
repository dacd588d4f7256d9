/// A calendar date, free of time zones and of the clock.
public struct Day: Hashable, Strideable, Sendable {
  private var daysSinceEpoch: Int

  private init(daysSinceEpoch: Int) { self.daysSinceEpoch = daysSinceEpoch }

  /// The Gregorian date, or `nil` if the years 1 to 9999 hold no such day.
  public init?(year: Int, month: Int, day: Int) {
    guard (1...9999).contains(year), (1...12).contains(month), (1...31).contains(day) else { return nil }
    // Years that start in March put the leap day last.
    let (years, months) = month > 2 ? (year, month - 3) : (year - 1, month + 9)
    daysSinceEpoch = Self.marchFirst(of: years) + (153 * months + 2) / 5 + day - 1
    guard components == (year, month, day) else { return nil }
  }

  /// The date written as `2026-03-31`.
  public init?(iso text: some StringProtocol) {
    let parts = text.split(separator: "-", omittingEmptySubsequences: false)
    guard parts.map(\.count) == [4, 2, 2], parts.joined().allSatisfy(\.isNumber),
      let year = Int(parts[0]), let month = Int(parts[1]), let day = Int(parts[2])
    else { return nil }
    self.init(year: year, month: month, day: day)
  }

  /// The year, the month from 1 and the day of the month.
  public var components: (year: Int, month: Int, day: Int) {
    var year = 1970 + daysSinceEpoch * 400 / 146_097 + 1
    while Self.marchFirst(of: year) > daysSinceEpoch { year -= 1 }
    let dayOfYear = daysSinceEpoch - Self.marchFirst(of: year)
    let month = (5 * dayOfYear + 2) / 153
    let day = dayOfYear - (153 * month + 2) / 5 + 1
    return month < 10 ? (year, month + 3, day) : (year + 1, month - 9, day)
  }

  public static func < (a: Day, b: Day) -> Bool { a.daysSinceEpoch < b.daysSinceEpoch }

  public func distance(to other: Day) -> Int { other.daysSinceEpoch - daysSinceEpoch }

  public func advanced(by days: Int) -> Day { Day(daysSinceEpoch: daysSinceEpoch + days) }

  private static func marchFirst(of year: Int) -> Int {
    365 * year + year / 4 - year / 100 + year / 400 - 719_468
  }
}

extension Day: CustomStringConvertible, Codable {
  public var description: String {
    let (year, month, day) = components
    return [(year, 4), (month, 2), (day, 2)]
      .map { String(repeating: "0", count: max(0, $1 - String($0).count)) + String($0) }
      .joined(separator: "-")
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
