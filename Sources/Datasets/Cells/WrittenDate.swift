import Tables
import TagPipeline

/// Dates as people and spreadsheets write them. A time of day and its zone are ignored.
package enum WrittenDate {
  package typealias Reading = CellMeanings<TableOptions.DateOrder, Day>

  /// A year outside these is a slip, which would move the date of every other comp's age.
  private static let years = 1950...2099
  /// A year of two digits from this one on lies in the 1900s.
  private static let firstShortYearOfLastCentury = 70
  private static let longestText = 64
  private static let shortestAbbreviation = 3
  private static let serialDigits = 5
  private static let months =
    "january february march april may june july august september october november december"
    .split(separator: " ")
  private static let fillers =
    "monday tuesday wednesday thursday friday saturday sunday st nd rd th of at on t z sold ended"
    .split(separator: " ")

  package static func readings(of text: String) -> Reading? {
    guard text.utf8.count <= longestText else { return nil }
    let date = withoutTime(Array(text.narrowed.lowercased().utf8))
    if let serial = serialDay(date) { return .plain(serial) }
    let words = runs(in: date, of: \.isLetter).filter { !isFiller($0) }
    let figures = runs(in: date, of: \.isDigit)

    switch (words.count, figures.count) {
    case (0, 1) where figures[0].count == "YYYYMMDD".count:
      let digits = figures[0]
      return day(digits.prefix(4), Int(digits.dropFirst(4).prefix(2)), digits.suffix(2)).map(Reading.plain)
    case (0, 3) where isFullYear(figures[0]):
      return day(figures[0], Int(figures[1]), figures[2]).map(Reading.plain)
    // 26-03-04 could also start with its year.
    case (0, 3) where isFullYear(figures[2]) || !date.contains(UInt8(ascii: "-")):
      let monthFirst = day(figures[2], Int(figures[0]), figures[1])
      let dayFirst = day(figures[2], Int(figures[1]), figures[0])
      return Reading(monthFirst, under: .monthFirst, or: dayFirst, under: .dayFirst)
    case (1, 2) where words[0].count >= shortestAbbreviation:
      let month = months.firstIndex { $0.hasPrefix(words[0]) }.map { $0 + 1 }
      let yearFirst = isFullYear(figures[0]) ? figures : figures.reversed()
      return day(yearFirst[0], month, yearFirst[1]).map(Reading.plain)
    default:
      return nil
    }
  }

  private static func runs(in date: ArraySlice<UInt8>, of isMember: (UInt8) -> Bool) -> [String] {
    date.split { !isMember($0) }.map { String(decoding: $0, as: UTF8.self) }
  }

  private static func isFullYear(_ digits: String) -> Bool { digits.count == 4 }

  private static func withoutTime(_ bytes: [UInt8]) -> ArraySlice<UInt8> {
    guard let colon = bytes.firstIndex(of: UInt8(ascii: ":")) else { return bytes[...] }
    let beforeColon = bytes[..<colon]
    let hourDigits = beforeColon.suffix(2).reversed().prefix(while: \.isDigit).count
    return beforeColon.dropLast(hourDigits)
  }

  /// Five digits, with a fraction for the time of day.
  private static func serialDay(_ date: ArraySlice<UInt8>) -> Day? {
    let whole = date.prefix(while: \.isDigit)
    let fraction = date.dropFirst(whole.count)
    guard whole.count == serialDigits, fraction.prefix(1).allSatisfy(\.isDecimalMark),
      fraction.dropFirst().allSatisfy(\.isDigit)
    else { return nil }
    guard let serial = Double(String(decoding: whole, as: UTF8.self)), let iso = SerialDate.iso(serial),
      let day = Day(iso: iso)
    else { return nil }
    return years.contains(day.components.year) ? day : nil
  }

  private static func isFiller(_ word: String) -> Bool {
    fillers.contains { $0 == word || (word.count >= shortestAbbreviation && $0.hasPrefix(word)) }
  }

  private static func day(_ year: some StringProtocol, _ month: Int?, _ day: some StringProtocol) -> Day? {
    guard var number = Int(year), let month, let day = Int(day) else { return nil }
    if year.count == 2 { number += number < firstShortYearOfLastCentury ? 2000 : 1900 }
    return years.contains(number) ? Day(year: number, month: month, day: day) : nil
  }
}
