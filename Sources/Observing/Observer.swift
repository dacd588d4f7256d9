import Basics
import Foundation
import Transcript

/// Something that turns a photo into an observation: a text reader, an image model, a user's command.
package protocol Observer: Sendable {
  var identity: ObserverIdentity { get }

  /// A working copy for one thread at a time, which starts its process only when a photo needs it.
  func makeSession(warn: @escaping @Sendable (String) -> Void) -> any ObserverSession

  /// Ends the sessions once none is at work, and throws if that puts their answers in doubt.
  func finish() throws
}

extension Observer {
  package func finish() {}
}

/// An observer at work. It gets a photo's bytes, and so can know neither its name nor its labels.
///
/// It throws only when no photo at all can be observed, which ends the run.
package protocol ObserverSession: AnyObject {
  /// Loads the model if need be, so that the next photo's time is the photo's alone.
  func prepare() throws

  func observe(_ photo: Data) throws -> Result<PhotoObservation, ReadFailure>
}

/// Everything besides the photo that could change an observation.
package struct ObserverIdentity: Hashable, Sendable {
  /// When an observation may stand in for looking at the photo again.
  package enum Reuse: Sendable {
    /// The identity holds all that the observation depends on.
    case always
    /// The user vouches for that, but only `Observer.finish()` shows that each answer was its own photo's.
    case onceFinished
    case never
  }

  /// The observer's name in reports, such as `neural`.
  package let name: String
  /// The versions and digests of its libraries, models and code.
  package let components: [String: String]
  /// What its observations are cached under.
  package let digest: String
  package let reuse: Reuse

  init(name: String, components: [String: String], reuse: Reuse = .always) {
    self.reuse = reuse
    self.name = name
    self.components = components
    digest = Digest.hex(of: [name] + components.sorted(by: <).flatMap { [$0.key, $0.value] })
  }
}

/// Why one photo could not be observed.
package struct ReadFailure: Error, Codable, Hashable, Sendable {
  /// A clause for the sample's row. It names no folder, so that it is the same on every machine.
  package var cause: String

  package init(_ cause: String) { self.cause = PathMask.text(cause) }
}
