import Basics
internal import CMicrohttpd
import Foundation

/// An HTTP server on 127.0.0.1 that serves only the requests which its `AccessRules` admit. It stops with this object.
final class LoopbackServer {
  typealias Handler = @Sendable (_ request: Request, _ path: [String]) -> Response

  private static let mostConnections: UInt32 = 64
  private static let idleSeconds: UInt32 = 120

  /// Where to point a browser.
  let address: String
  private let daemon: OpaquePointer
  private let service: Service

  /// Port 0 takes any free one.
  init(port: UInt16, handler: @escaping Handler) throws(InputError) {
    let service = Service(handler: handler)
    let context = Unmanaged.passUnretained(service).toOpaque()
    let started = loopback_start(
      port, Self.mostConnections, Self.idleSeconds,
      // Called once with the headers, once for each piece of the body, and once more at the end.
      { context, connection, path, method, _, bytes, count, state in
        guard let context, let connection, let path, let method, let count, let state else {
          return loopback_result(false)
        }
        let service = Unmanaged<Service>.fromOpaque(context).takeUnretainedValue()
        guard let known = state.pointee else {
          let exchange = Exchange(connection, method: String(cString: method), path: String(cString: path))
          state.pointee = Unmanaged.passRetained(exchange).toOpaque()
          return service.begin(exchange)
        }
        let exchange = Unmanaged<Exchange>.fromOpaque(known).takeUnretainedValue()
        guard let bytes, count.pointee > 0 else { return service.finish(exchange) }
        defer { count.pointee = 0 }
        return exchange.receive(Data(bytes: bytes, count: count.pointee))
      },
      { _, _, state, _ in
        if let exchange = state?.pointee { Unmanaged<Exchange>.fromOpaque(exchange).release() }
      }, context)
    guard let started else {
      throw InputError(LabellingFault.unusablePort(Int(port)))
    }
    daemon = started
    self.service = service
    address = service.rules.address(port: loopback_port(started))
  }

  deinit { MHD_stop_daemon(daemon) }

  private final class Service: Sendable {
    let rules = AccessRules()
    private let handler: Handler

    init(handler: @escaping Handler) { self.handler = handler }

    /// Refuses what can be refused by its headers, before any of its body is taken.
    func begin(_ exchange: Exchange) -> MHD_Result {
      do {
        _ = try rules.admit(exchange.request, port: exchange.port)
        return loopback_result(true)
      } catch {
        return exchange.send(error.response)
      }
    }

    func finish(_ exchange: Exchange) -> MHD_Result {
      do {
        let path = try rules.admit(exchange.request, port: exchange.port)
        return exchange.send(handler(exchange.request, path))
      } catch {
        return exchange.send(error.response)
      }
    }
  }
}
