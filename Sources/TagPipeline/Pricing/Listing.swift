/// A comp reduced to what pricing asks of it, small enough to scan thousands at a time.
struct Listing: Sendable {
  /// What makes a comp more or less like the item, apart from its age.
  struct Traits: Hashable, Sendable {
    var condition: Condition?
    var size: SizeStep?
  }

  var price: Double
  /// The comp's index in `CompIndex.comps`.
  var compIndex: Int32
  /// The index of its traits in `CompIndex.traits`.
  var traits: Int32
  /// Its date as `Day.daysSinceEpoch`, in half the room.
  var day: Int32?
  var isSold: Bool
  /// Why no query may use it, if so.
  var exclusion: CompExclusion?

  /// The order of every list of listings: by price, then as the comps were given.
  static func isBefore(_ first: Listing, _ second: Listing) -> Bool {
    first.price == second.price ? first.compIndex < second.compIndex : first.price < second.price
  }
}

extension [Listing] {
  /// A copy to be kept; an array that grew by appending has up to twice the room that it needs.
  var withoutSpareRoom: [Listing] { map { $0 } }

  /// Where a listing stands in this price-ordered list, if it does.
  func index(of listing: Listing) -> Int? {
    let index = partitioningIndex { !Listing.isBefore($0, listing) }
    return index < endIndex && self[index].compIndex == listing.compIndex ? index : nil
  }
}

extension Array {
  /// The first index from which on every element passes the test, found by bisection.
  func partitioningIndex(where passes: (Element) -> Bool) -> Int {
    var low = startIndex
    var high = endIndex
    while low < high {
      let middle = (low + high) / 2
      if passes(self[middle]) {
        high = middle
      } else {
        low = middle + 1
      }
    }
    return low
  }
}
