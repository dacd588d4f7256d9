import Basics
import TagPipeline

/// Where each of the comps' dates first stands, so that a mistyped one can be named.
struct CompDates: Sendable {
  /// The late dates are at most one in this many, or a single one.
  private static let rarity = 5
  private static let fewestDates = 3

  private var places: [Day: (file: String, row: Int?)] = [:]

  mutating func note(_ day: Day?, file: String, row: Int?) {
    if let day, places[day] == nil { places[day] = (file, row) }
  }

  mutating func add(_ other: CompDates) { places.merge(other.places) { first, _ in first } }

  /// Refuses a few `days` that lie so long after the others that those would all be too old to count.
  func checkLate(among days: [Day], gapDays: Int) throws(InputError) {
    guard days.count >= Self.fewestDates else { return }
    let newestFirst = Dictionary(days.lazy.map { ($0, 1) }, uniquingKeysWith: +).sorted { $0.key > $1.key }
    let newest = newestFirst[0].key
    let late = newestFirst.prefix { $0.key.distance(to: newest) <= gapDays }
    guard let lastUsual = newestFirst.dropFirst(late.count).first?.key, let firstLate = late.last?.key,
      lastUsual.distance(to: firstLate) > gapDays,
      late.reduce(0, { $0 + $1.value }) <= max(1, days.count / Self.rarity)
    else { return }
    throw InputError(
      DatasetFault.lateDate(newest, lastUsual: lastUsual), file: places[newest]?.file,
      row: places[newest]?.row)
  }
}
