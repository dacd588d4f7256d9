/// The words of all the comps' titles in one array, so that each title is cleaned and folded only once.
struct TitleStore: Sendable {
  private var bytes: [UInt8] = []
  /// Where in `bytes` each title starts, and where the last one ends.
  private var starts = [0]

  /// Creates an empty store with room for these comps' titles, which must then be appended in their order.
  init(roomFor comps: [Comp]) {
    bytes.reserveCapacity(comps.reduce(0) { $0 + ($1.title?.utf8.count ?? 0) })
    starts.reserveCapacity(comps.count + 1)
  }

  /// A listing's title as `Words.bytes` gives it.
  subscript(listing: Listing) -> ArraySlice<UInt8> {
    let compIndex = Int(listing.compIndex)
    return bytes[starts[compIndex]..<starts[compIndex + 1]]
  }

  mutating func append(_ title: Words) {
    bytes += title.bytes
    starts.append(bytes.count)
  }
}
