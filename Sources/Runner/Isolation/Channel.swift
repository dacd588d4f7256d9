import Foundation

/// One end of the socket between a worker and its reader process, carrying messages of any length.
final class Channel {
  enum Failure: Error {
    case closed
    case timedOut
  }

  /// Far above any photo or transcript, so that a process gone mad cannot make us allocate without end.
  private static let longestMessage = 1 << 28
  private static let tickMilliseconds: Int32 = 50

  private let descriptor: Int32
  private var ticksLeft: Double = .infinity

  /// Takes ownership of `descriptor`.
  init(descriptor: Int32) { self.descriptor = descriptor }

  deinit { close(descriptor) }

  /// Limits the waiting from now on.
  ///
  /// The time is counted in short waits, not by the clock, so that a run that was suspended (Ctrl-Z, a scheduler)
  /// does not wake to find its photos overdue.
  func limitWaiting(toSeconds seconds: Double) {
    ticksLeft = seconds * 1000 / Double(Self.tickMilliseconds)
  }

  func send(_ message: Data) throws(Failure) {
    try send(raw: withUnsafeBytes(of: message.count) { Data($0) })
    try send(raw: message)
  }

  func receive() throws(Failure) -> Data {
    let length = try receive(count: MemoryLayout<Int>.size).withUnsafeBytes { $0.loadUnaligned(as: Int.self) }
    guard (0...Self.longestMessage).contains(length) else { throw .closed }
    return try receive(count: length)
  }

  private func send(raw bytes: Data) throws(Failure) {
    try transfer(bytes.count, when: POLLOUT) { done in
      bytes.withUnsafeBytes {
        Foundation.send(
          descriptor, $0.baseAddress?.advanced(by: done), $0.count - done, Int32(MSG_DONTWAIT | MSG_NOSIGNAL))
      }
    }
  }

  private func receive(count: Int) throws(Failure) -> Data {
    var bytes = Data(count: count)
    try transfer(count, when: POLLIN) { done in
      bytes.withUnsafeMutableBytes {
        recv(descriptor, $0.baseAddress?.advanced(by: done), count - done, Int32(MSG_DONTWAIT))
      }
    }
    return bytes
  }

  /// Repeats `step`, which is given the bytes moved so far and returns how many more it moved.
  private func transfer(_ count: Int, when event: Int32, step: (Int) -> Int) throws(Failure) {
    var done = 0
    while done < count {
      let moved = step(done)
      guard moved > 0 || (moved < 0 && (errno == EAGAIN || errno == EINTR)) else { throw .closed }
      if moved > 0 { done += moved } else { try wait(for: event) }
    }
  }

  private func wait(for event: Int32) throws(Failure) {
    var request = pollfd(fd: descriptor, events: Int16(event), revents: 0)
    while poll(&request, 1, ticksLeft.isFinite ? Self.tickMilliseconds : -1) == 0 {
      ticksLeft -= 1
      if ticksLeft <= 0 { throw .timedOut }
    }
  }
}
