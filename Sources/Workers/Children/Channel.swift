import Foundation

/// A pair of pipes to another process, which carries lines or messages of any length.
package final class Channel {
  package enum Failure: Error {
    case closed
    case tooLong
  }

  /// Far above any real message, so that a faulty process cannot make us allocate without end.
  private static let longestMessage = 1 << 28
  private static let longestLine = 1 << 24
  private static let chunkSize = 1 << 16
  private static let microsecondsBetweenPolls: useconds_t = 200
  static let tickMilliseconds: Int32 = 200

  private let input: Int32
  private var output: Int32?
  private var received = Data()
  private var lastTick = ContinuousClock.now
  /// Called once a tick while a call goes on, however much the other process prints; it throws to give up.
  var onTick: (() throws -> Void)? {
    didSet { lastTick = .now }
  }

  /// Takes ownership of both descriptors.
  package init(input: Int32, output: Int32) {
    self.input = input
    self.output = output
    for descriptor in [input, output] { _ = fcntl(descriptor, F_SETFL, O_NONBLOCK) }
  }

  deinit {
    close(input)
    closeOutput()
  }

  /// Tells the other process that nothing more will come.
  func closeOutput() {
    if let output = output.take() { close(output) }
  }

  package func send(message: Data) throws {
    try send(withUnsafeBytes(of: message.count) { Data($0) })
    try send(message)
  }

  package func receiveMessage() throws -> Data {
    let length = try receive(count: MemoryLayout<Int>.size).withUnsafeBytes { $0.loadUnaligned(as: Int.self) }
    guard (0...Self.longestMessage).contains(length) else { throw Failure.tooLong }
    return try receive(count: length)
  }

  package func send(line: Data) throws { try send(line + [UInt8(ascii: "\n")]) }

  /// The next line that is not blank, without its line feed.
  package func receiveLine() throws -> Data {
    var searched = 0
    while true {
      if searched == 0 { received = Data(received.drop { $0 <= UInt8(ascii: " ") }) }
      if let end = received.dropFirst(searched).firstIndex(of: UInt8(ascii: "\n")) {
        return try receive(count: end - received.startIndex + 1).dropLast()
      }
      guard received.count <= Self.longestLine else { throw Failure.tooLong }
      searched = received.count
      try receiveMore()
    }
  }

  /// Waits until the other process has read all that was sent, or has gone.
  package func waitUntilRead() throws {
    guard let output else { return }
    var unread: Int32 = 0
    var request = pollfd(fd: output, events: 0, revents: 0)
    while ioctl(output, UInt(FIONREAD), &unread) == 0, unread > 0, poll(&request, 1, 0) <= 0 {
      if received.count <= Self.longestLine { _ = readChunk() }
      usleep(Self.microsecondsBetweenPolls)
      try tickIfDue()
    }
  }

  /// Takes the lines that the other process has sent so far, and that nobody has asked for.
  package func takeUnaskedLines() -> [Data] {
    while received.count <= Self.longestLine, readChunk() > 0 {}
    defer { received = Data() }
    return received.split(separator: UInt8(ascii: "\n")).filter { $0.contains { $0 > UInt8(ascii: " ") } }
  }

  package func send(_ bytes: Data) throws {
    guard let output else { throw Failure.closed }
    var rest = bytes[...]
    while !rest.isEmpty {
      let written = rest.withUnsafeBytes { write(output, $0.baseAddress, $0.count) }
      if written >= 0 {
        rest = rest.dropFirst(written)
      } else {
        try wait(for: POLLOUT, on: output)
      }
    }
  }

  private func receive(count: Int) throws -> Data {
    while received.count < count { try receiveMore() }
    let bytes = Data(received.prefix(count))
    received = Data(received.dropFirst(count))
    return bytes
  }

  private func receiveMore() throws {
    try tickIfDue()
    let count = readChunk()
    guard count != 0 else { throw Failure.closed }
    if count < 0 { try wait(for: POLLIN, on: input) }
  }

  /// Returns the bytes read: 0 at the end of the input, and -1 on an error.
  private func readChunk() -> Int {
    withUnsafeTemporaryAllocation(of: UInt8.self, capacity: Self.chunkSize) { chunk in
      let count = read(input, chunk.baseAddress, chunk.count)
      if count > 0 { received.append(contentsOf: chunk.prefix(count)) }
      return count
    }
  }

  /// Waits until the read or write that has just failed can be tried again, and throws if it never can.
  private func wait(for event: Int32, on descriptor: Int32) throws {
    guard errno == EAGAIN || errno == EINTR else { throw Failure.closed }
    var request = pollfd(fd: descriptor, events: Int16(event), revents: 0)
    let timeout = onTick == nil ? -1 : Self.tickMilliseconds
    while poll(&request, 1, timeout) == 0 { try tickIfDue() }
  }

  private func tickIfDue() throws {
    guard let onTick, lastTick.duration(to: .now) >= .milliseconds(Self.tickMilliseconds) else { return }
    lastTick = .now
    try onTick()
  }
}
