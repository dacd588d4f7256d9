import Synchronization

/// Works out the value of each key once. A thread waits only for another that is working on the same key.
package final class Memo<Key: Hashable & Sendable, Value: Sendable>: Sendable {
  private final class Entry: Sendable {
    let value = Mutex<Value?>(nil)
  }

  private let entries = Mutex<[Key: Entry]>([:])

  package init() {}

  package func value(for key: Key, make: () -> Value) -> Value {
    let entry = entries.withLock { entries in
      let entry = entries[key] ?? Entry()
      entries[key] = entry
      return entry
    }
    return entry.value.withLock { known in
      let value = known ?? make()
      known = value
      return value
    }
  }
}
