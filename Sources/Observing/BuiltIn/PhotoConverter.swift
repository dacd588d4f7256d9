import Foundation
import Imaging

/// Decodes and re-encodes photos in a child process, for one thread at a time.
package final class PhotoConverter {
  /// Changes with anything that could change a converted picture.
  package static let identity = ObserverIdentity(
    name: "converter",
    components: ImageLibraries.versions.merging(["code": SourceDigest.value]) { own, _ in own })

  private static let jpegSignature: [UInt8] = [0xFF, 0xD8]

  private let service: ServiceClient

  package init(deadline: Double, warn: @escaping (String) -> Void) {
    service = ServiceClient(model: nil, deadline: deadline, warn: warn)
  }

  /// An upright JPEG of at most `longSide` pixels a side.
  package func thumbnail(of photo: Data, longSide: Int) throws -> Result<Data, ReadFailure> {
    try service.ask(.thumbnail(longSide: longSide), about: photo)
  }

  /// The photo at full size as an upright JPEG or PNG, which any program can open.
  package func upright(_ photo: Data) throws -> Result<Data, ReadFailure> {
    try service.ask(.upright, about: photo)
  }

  /// Whether a result of `upright` is a JPEG, and not a PNG.
  package static func isJPEG(_ upright: Data) -> Bool { upright.starts(with: jpegSignature) }
}
