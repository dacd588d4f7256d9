internal import CExpat
import Foundation

/// An Expat parser that hands on elements, without their namespaces, as its input arrives.
final class XMLStream {
  enum Event {
    case start(String, Attributes)
    /// With the text since the last tag.
    case end(String, text: [UInt8])
  }

  /// Valid only while its event is handled.
  struct Attributes {
    fileprivate let pairs: UnsafeMutablePointer<UnsafePointer<CChar>?>?

    subscript(name: String) -> String? {
      var pair = pairs
      while let key = pair?[0], let value = pair?[1] {
        if localName(key) == name { return String(cString: value) }
        pair = pair?.advanced(by: 2)
      }
      return nil
    }
  }

  private static let depthLimit = 64
  private static let mostElementsKept = 100_000

  private let parser = XML_ParserCreate(nil)
  private let handle: (Event) throws -> Void
  private var text: [UInt8] = []
  private var depth = 0
  private var bytesSinceTag = 0
  private var failure: (any Error)?

  static func read(_ path: String, in archive: ZipArchive, handle: @escaping (Event) throws -> Void)
    throws
  {
    let stream = XMLStream(handle: handle)
    try archive.unpack(path) { try stream.feed($0, isLast: false) }
    try stream.feed([], isLast: true)
  }

  /// The wanted attributes of each element with one of `names`.
  static func elements(
    _ names: [String], keeping keys: [String], at path: String, in archive: ZipArchive
  ) throws -> [[String: String]] {
    var found: [[String: String]] = []
    try read(path, in: archive) { event in
      guard case .start(let name, let attributes) = event, names.contains(name) else { return }
      guard found.count < mostElementsKept else { throw WorkbookError.damaged }
      found.append(keys.reduce(into: [:]) { $0[$1] = attributes[$1] })
    }
    return found
  }

  private init(handle: @escaping (Event) throws -> Void) {
    self.handle = handle
    XML_SetUserData(parser, Unmanaged.passUnretained(self).toOpaque())
    XML_SetStartElementHandler(parser) { stream, name, attributes in
      owner(stream)?.send(.start(localName(name), Attributes(pairs: attributes)), depthChange: 1)
    }
    XML_SetEndElementHandler(parser) { stream, name in
      guard let stream = owner(stream) else { return }
      stream.send(.end(localName(name), text: stream.text), depthChange: -1)
    }
    XML_SetCharacterDataHandler(parser) { stream, characters, count in
      owner(stream)?.text += UnsafeRawBufferPointer(start: characters, count: Int(count))
    }
    // Workbooks have no document type, and its entities could expand without bound.
    XML_SetStartDoctypeDeclHandler(parser) { stream, _, _, _, _ in
      owner(stream)?.stop(WorkbookError.damaged)
    }
  }

  deinit { XML_ParserFree(parser) }

  private func feed(_ bytes: ArraySlice<UInt8>, isLast: Bool) throws {
    guard bytesSinceTag <= InputLimits.rowBytes else {
      throw WorkbookError.longCell
    }
    bytesSinceTag += bytes.count
    let status = bytes.withUnsafeBytes {
      XML_Parse(parser, $0.assumingMemoryBound(to: CChar.self).baseAddress, Int32($0.count), isLast ? 1 : 0)
    }
    if let failure { throw failure }
    guard status == XML_STATUS_OK else { throw WorkbookError.damaged }
  }

  private func send(_ event: Event, depthChange: Int) {
    guard failure == nil else { return }
    depth += depthChange
    bytesSinceTag = 0
    text = []
    guard depth <= Self.depthLimit else { return stop(WorkbookError.damaged) }
    do { try handle(event) } catch { stop(error) }
  }

  private func stop(_ error: any Error) {
    failure = error
    XML_StopParser(parser, 0)
  }
}

private func owner(_ userData: UnsafeMutableRawPointer?) -> XMLStream? {
  userData.map { Unmanaged<XMLStream>.fromOpaque($0).takeUnretainedValue() }
}

private func localName(_ name: UnsafePointer<CChar>?) -> String {
  guard let name else { return "" }
  guard let colon = strchr(name, Int32(UInt8(ascii: ":"))) else { return String(cString: name) }
  return String(cString: colon + 1)
}
