import Foundation

/// Values that are worked out when first asked for, by any number of threads.
///
/// It holds at most `capacity` in the units of `size`, and starts afresh when full. The lock is Foundation's
/// because `Mutex` needs iOS 18.
final class SharedCache<Key: Hashable & Sendable, Value: Sendable>: @unchecked Sendable {
  private let capacity: Int
  private let size: @Sendable (Value) -> Int
  private let lock = NSLock()
  private var values: [Key: Value] = [:]
  private var used = 0

  init(capacity: Int = .max, size: @escaping @Sendable (Value) -> Int = { _ in 0 }) {
    self.capacity = capacity
    self.size = size
  }

  /// The value of `key`; `make` must give the same one whenever it is called for that key.
  func value(for key: Key, make: () -> Value) -> Value {
    if let known = lock.withLock({ values[key] }) { return known }
    let value = make()
    let cost = size(value) + 1
    lock.withLock {
      if used > capacity - cost {
        values.removeAll()
        used = 0
      }
      if values.updateValue(value, forKey: key) == nil { used += cost }
    }
    return value
  }
}

/// One value that is worked out when first asked for; other threads wait for it meanwhile.
final class SharedValue<Value: Sendable>: @unchecked Sendable {
  private let lock = NSLock()
  private var known: Value?

  func value(make: () -> Value) -> Value {
    lock.withLock {
      let value = known ?? make()
      known = value
      return value
    }
  }
}
