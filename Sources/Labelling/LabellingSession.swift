import Basics
import Datasets
import Foundation
import Observing
import RunRecord
import Runner
import Synchronization
import TagPipeline

/// A dataset being labelled: its desk, and the pipeline's view of its samples. Any thread may use it.
final class LabellingSession: Sendable {
  /// The state of the labels that a page shows; see `LabellingDesk` for its two counters.
  struct Version: Codable, Equatable {
    var revision: Int
    var reading: Int
  }

  struct Overview: Encodable {
    var name: String
    var isSynthetic: Bool
    var version: Version
    var queue: [Int]
    /// The samples that were done before, which Back leads to.
    var done: [Int]
    /// What each sample can be found by: its id, and any brand.
    var names: [String]
    var brands: [String]
  }

  /// The parts of a sample that its suggestion depends on.
  private struct Subject: Hashable {
    var id: String
    var photos: [SamplePhoto]
    var text: String?

    init(_ sample: Sample) {
      id = sample.id
      photos = sample.photos
      text = sample.text
    }
  }

  private let setup: LabellingSetup
  private let desk: Mutex<LabellingDesk>
  private let suggester: Suggester
  private let suggestions = Mutex<[Subject: Suggestion]>([:])
  private let converter: Mutex<PhotoConverter>

  init(_ setup: LabellingSetup) throws {
    self.setup = setup
    desk = Mutex(try LabellingDesk(labels: setup.inputs.dataset.file, options: setup.options))
    suggester = Suggester(setup)
    converter = Mutex(PhotoConverter(deadline: setup.deadline, warn: setup.warn))
  }

  func overview() throws -> Overview {
    let desk = try currentDesk()
    let labelled = desk.samples.compactMap { $0.labels[.brand] }.filter { $0 != Sample.noneLabel }
    let brands = Set(setup.inputs.loaded.pipeline.catalog.entries.map(\.brand)).union(labelled)
    return Overview(
      name: setup.inputs.dataset.name, isSynthetic: setup.inputs.dataset.isSynthetic, version: desk.version,
      queue: desk.queue(seed: setup.seed), done: desk.queue(seed: setup.seed, labelled: true),
      names: desk.samples.map { [$0.id, $0.labels[.brand]].compactMap(\.self).joined(separator: " · ") },
      brands: brands.sorted())
  }

  /// The sample at a position of the given reading of the file.
  func card(at position: Int, reading: Int) throws -> Card {
    let desk = try currentDesk()
    let suggestion = try suggestion(for: desk.sample(at: position, reading: reading), by: suggester)
    var card = Card(at: position, of: desk)
    card.add(suggestion)
    return card
  }

  /// One of a sample's own photos, as a JPEG or PNG; no request can name any other file.
  func photo(_ index: Int, at position: Int, reading: Int) throws -> Data {
    let sample = try desk.withLock { try $0.sample(at: position, reading: reading) }
    let urls = sample.photos.map(\.url) + [sample.itemImage].compactMap(\.self)
    guard urls.indices.contains(index) else { throw Refusal(.notFound, "The sample has no such photo.") }
    do {
      let bytes = try PhotoFile(at: urls[index]).bytes
      return try converter.withLock { try $0.upright(bytes) }.get()
    } catch let failure as ReadFailure {
      throw Refusal(.notFound, failure.cause)
    }
  }

  /// Makes a change for a page that shows `version`, unless the labels have changed since.
  ///
  /// `change` returns the position of the sample to show.
  func change(
    from version: Version, _ change: (inout LabellingDesk) throws -> Int
  ) throws -> (version: Version, position: Int) {
    try desk.withLock { desk in
      try desk.noticeOutsideEdits()
      guard desk.version == version else { throw LabellingDesk.outdated }
      let position = try change(&desk)
      return (desk.version, position)
    }
  }

  func outlook() -> Outlook {
    let samples = desk.withLock { $0.samples }
    let known = suggestions.withLock { $0 }
    let records = samples.enumerated().compactMap { position, sample -> SampleRecord? in
      guard !sample.labels.isEmpty, let suggestion = known[Subject(sample)] else { return nil }
      return setup.inputs.record(of: sample, at: position, appraisal: suggestion.appraisal)
    }
    let run = Run(manifest: setup.inputs.manifest, records: records, aliases: setup.inputs.aliases)
    return Outlook(samples: samples, run: run)
  }

  /// Runs the pipeline on the samples that have labels already, with readers of its own so that no page waits.
  func readLabelledSamples() {
    let desk = self.desk.withLock { $0 }
    do {
      // The first card is made while the user opens the address, and before anything competes with it.
      if let first = desk.queue(seed: setup.seed).first {
        _ = try suggestion(for: desk.samples[first], by: self.suggester)
      }
      let suggester = Suggester(setup)
      for sample in desk.samples where !sample.labels.isEmpty {
        _ = try suggestion(for: sample, by: suggester)
      }
    } catch {
      setup.warn("the labelled photos could not all be read: \(error)")
    }
  }

  private func suggestion(for sample: Sample, by suggester: Suggester) throws -> Suggestion {
    if let known = suggestions.withLock({ $0[Subject(sample)] }) { return known }
    let suggestion = try suggester.suggestion(for: sample)
    suggestions.withLock { $0[Subject(sample)] = suggestion }
    return suggestion
  }

  private func currentDesk() throws -> LabellingDesk {
    try desk.withLock { desk in
      try desk.noticeOutsideEdits()
      return desk
    }
  }
}

extension LabellingDesk {
  static let outdated = Refusal(.conflict, "The labels were changed in another tab or program.")

  var version: LabellingSession.Version { LabellingSession.Version(revision: revision, reading: reading) }

  func sample(at position: Int, reading: Int) throws(Refusal) -> Sample {
    guard reading == self.reading else { throw Self.outdated }
    guard samples.indices.contains(position) else { throw Refusal(.notFound, "There is no such sample.") }
    return samples[position]
  }
}
