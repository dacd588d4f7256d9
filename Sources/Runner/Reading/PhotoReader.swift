import Foundation
import Transcript

/// All that the runner knows of an engine: the bytes of a photo go in, and a result or its failure comes out.
///
/// A reader serves one worker at a time. It throws only when no photo at all can be read, which ends the run.
package protocol PhotoReader: AnyObject {
  /// Loads the engine if need be, so that the next photo's time is the photo's alone.
  func prepare() throws

  func transcript(of photo: Data) throws -> Result<Transcript, ReadFailure>

  /// A JPEG of at most `longSide` pixels a side.
  func thumbnail(of photo: Data, longSide: Int) throws -> Result<Data, ReadFailure>
}

/// Why one photo could not be read.
package struct ReadFailure: Error, Codable, Hashable, Sendable {
  /// A clause for the sample's row. It names no folder, so that it is the same on every machine.
  package var cause: String

  package init(_ cause: String) { self.cause = cause }
}
