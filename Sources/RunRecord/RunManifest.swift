import Foundation
import TagPipeline

/// `run.json`: what was run, on what, and whether it finished.
///
/// A new property must be optional or `@OrEmpty`, so that earlier runs still open.
package struct RunManifest: Codable, Sendable {
  /// Format 2 has failure causes that format 1 lacks, and leaves out empty lists. It is read by the same code.
  package static let currentFormatVersion = 2
  /// The `engine` of a run that replays a file of observations.
  package static let recordedEngine = "observations"

  /// Where the answers came from.
  package enum Source: String, Codable, Sendable {
    case pipeline
    case predictions
  }

  /// A file that the run read.
  package struct Input: Codable, Hashable, Sendable {
    package enum Role: String, Codable, Sendable {
      case labels, comps, catalog, predictions, observations
      case builtInCatalog = "built-in catalog"
    }

    package var role: Role
    /// The file's name, without its folder.
    package var name: String
    package var digest: String

    package init(role: Role, name: String, digest: String) {
      self.role = role
      self.name = name
      self.digest = digest
    }
  }

  /// Part `index` of `count`, from 1.
  package struct Shard: Codable, Hashable, Sendable {
    package var index: Int
    package var count: Int

    package init(index: Int, count: Int) {
      self.index = index
      self.count = count
    }
  }

  package var formatVersion = currentFormatVersion
  /// Set last, once every other file is in place.
  package var complete = false
  package var tagbenchVersion = Release.version
  /// A digest of the code that read and judged the samples, which tells apart builds of one version.
  package var codeDigest: String?
  package var time: Date
  /// The commit that was checked out where the run started.
  package var commit: String?

  /// What the user called the run.
  package var name: String?
  package var source = Source.pipeline
  /// The engine that read the photos; `nil` when none were read.
  package var engine: String?
  /// The model that looked at the garments, if one did.
  package var garmentModel: String?
  /// The versions and digests of their libraries, models and code.
  package var components: [String: String] = [:]
  package var config = HarnessConfig()
  package var outcome = Outcome.brand

  package var datasetName: String
  /// The samples of the whole run, over all shards.
  package var sampleCount: Int
  /// The only split that was run.
  package var split: String?
  package var shard: Shard?
  package var hasSyntheticSamples = false
  package var hasSyntheticComps = false
  package var inputs: [Input] = []
  /// The flags that settled how the tables were read, such as `currency`, by name.
  package var tableFlags: [String: String] = [:]
  /// The columns, such as `garment` and `visual_score`, that gave the pipeline what the phone must find out.
  package var sheetInputs: [String] = []
  /// `true` where the predictions were the samples.csv of another run, and so no phone's answers.
  package var isRescored: Bool?
  package var compCount = 0
  /// The day of pricing for samples without their own.
  package var asOf: Day?
  /// What reading the inputs warned of, with each file by its name alone.
  @OrEmpty package var warnings: [String] = []

  package init(datasetName: String, sampleCount: Int, time: Date = Date()) {
    self.datasetName = datasetName
    self.sampleCount = sampleCount
    self.time = time
  }

  /// Whether the photos were read outside tagbench, as on a phone.
  package var wasReadElsewhere: Bool { source == .predictions || engine == Self.recordedEngine }

  /// The code of the currency that the run's prices are in.
  package var currency: String { tableFlags["currency"] ?? "USD" }

  /// Whether any of the samples or comps were generated.
  package var isSynthetic: Bool { hasSyntheticSamples || hasSyntheticComps }
}

/// This release of tagbench.
package enum Release {
  package static let version = "2.0.0"
}
