internal import CImageCodecs
import Foundation

/// A copy of libheif, loaded at run time so that a newer one than the distribution's can be used.
struct HeifLibrary: @unchecked Sendable {
  /// A table of functions that never changes once loaded.
  let handle: OpaquePointer

  static let versionForCurrentPhones = "1.18"

  /// The library that `TAGBENCH_LIBHEIF` names, or else the newest of those installed.
  static let newest: HeifLibrary? = {
    let installed = [ownPrefix + "/lib/", "/usr/local/lib/", ""].map { $0 + "libheif.so.1" }
    let paths = UserFolder.setting("TAGBENCH_LIBHEIF").map { [$0] } ?? installed
    return paths.compactMap { codec_heif_load($0) }.map(HeifLibrary.init).max { $0.isOlder(than: $1.version) }
  }()

  static var remedy: String {
    "run `micromamba create -p \(ownPrefix) -c conda-forge libheif`, or set TAGBENCH_LIBHEIF to the path of "
      + "a current libheif.so.1"
  }

  private static var ownPrefix: String { UserFolder.url.appending(path: "libheif").path }

  var version: String { String(cString: codec_heif_version(handle)) }

  func isOlder(than other: String) -> Bool { version.compare(other, options: .numeric) == .orderedAscending }
}
