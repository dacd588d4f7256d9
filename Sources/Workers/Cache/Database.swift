internal import CSQLite
import Foundation

/// One SQLite connection, for one thread at a time.
final class Database {
  enum Value {
    case integer(Int)
    case text(String)
    case bytes(Data)
  }

  /// The current row of a query.
  struct Row {
    fileprivate let statement: OpaquePointer

    func integer(_ column: Int32) -> Int { Int(sqlite3_column_int64(statement, column)) }

    func bytes(_ column: Int32) -> Data {
      guard let start = sqlite3_column_blob(statement, column) else { return Data() }
      return Data(bytes: start, count: Int(sqlite3_column_bytes(statement, column)))
    }
  }

  struct Failure: Error, CustomStringConvertible {
    fileprivate var code: Int32
    /// The `errno` that comes closest.
    var systemCode: Int32
    var description: String

    /// Whether the file's content is at fault. Our statements are fixed, so a plain error means a foreign schema.
    var isDamage: Bool { [SQLITE_CORRUPT, SQLITE_NOTADB, SQLITE_ERROR, SQLITE_CONSTRAINT].contains(code) }
  }

  private static let busyMilliseconds: Int32 = 10_000

  private var handle: OpaquePointer?
  private var statements: [String: OpaquePointer] = [:]

  /// Without `locks`, the caller must keep other processes away; the file system then needs no locks.
  init(file: URL, locks: Bool) throws(Failure) {
    let flags = SQLITE_OPEN_READWRITE | SQLITE_OPEN_CREATE | SQLITE_OPEN_NOMUTEX
    try check(sqlite3_open_v2(file.path, &handle, flags, locks ? nil : "unix-none"))
    sqlite3_busy_timeout(handle, Self.busyMilliseconds)
  }

  deinit {
    for statement in statements.values { sqlite3_finalize(statement) }
    sqlite3_close(handle)
  }

  /// Runs statements that take no values.
  func execute(script: String) throws(Failure) { try check(sqlite3_exec(handle, script, nil, nil, nil)) }

  func execute(_ sql: String, _ values: Value...) throws(Failure) { _ = try run(sql, values) { _ in } }

  func firstRow<Output>(_ sql: String, _ values: Value..., as read: (Row) -> Output) throws(Failure)
    -> Output?
  {
    try run(sql, values, read)
  }

  private func run<Output>(_ sql: String, _ values: [Value], _ read: (Row) -> Output) throws(Failure)
    -> Output?
  {
    if statements[sql] == nil { try check(sqlite3_prepare_v2(handle, sql, -1, &statements[sql], nil)) }
    guard let statement = statements[sql] else { return nil }
    defer { sqlite3_reset(statement) }
    for (index, value) in zip(Int32(1)..., values) { try check(bind(value, at: index, in: statement)) }
    let code = sqlite3_step(statement)
    try check(code)
    return code == SQLITE_ROW ? read(Row(statement: statement)) : nil
  }

  private func bind(_ value: Value, at index: Int32, in statement: OpaquePointer) -> Int32 {
    let copied = unsafeBitCast(-1, to: sqlite3_destructor_type.self)  // SQLITE_TRANSIENT, a macro in C
    return switch value {
    case .integer(let number): sqlite3_bind_int64(statement, index, Int64(number))
    case .text(let text): sqlite3_bind_text(statement, index, text, -1, copied)
    case .bytes(let bytes):
      bytes.withUnsafeBytes {
        sqlite3_bind_blob(statement, index, $0.baseAddress, Int32($0.count), copied)
      }
    }
  }

  private func check(_ code: Int32) throws(Failure) {
    let lastCode = errno
    guard ![SQLITE_OK, SQLITE_ROW, SQLITE_DONE].contains(code) else { return }
    // SQLite does not keep the system's code for every failed write.
    let reportedCode = [sqlite3_system_errno(handle), lastCode].first { $0 != 0 } ?? EIO
    throw Failure(
      code: code, systemCode: code == SQLITE_FULL ? ENOSPC : reportedCode,
      description: String(cString: sqlite3_errmsg(handle)))
  }
}
