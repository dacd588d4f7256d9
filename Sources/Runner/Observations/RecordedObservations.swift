import Basics
import Datasets
import Foundation
import Observing
import RunRecord
import Transcript

/// A file of observations, matched to the samples of a dataset.
package struct RecordedObservations: Sendable {
  let url: URL
  let input: RunManifest.Input
  let isSynthetic: Bool
  let namesGarments: Bool
  package let warnings: [String]
  private let lines: [String: [ObservationLine]]

  /// Throws `InputError` for a malformed line, an unknown id, or too many photos of one sample.
  package init(at url: URL, for inputs: RunInputs) throws {
    let file = try ObservationFile(at: url)
    let lines = try Self.linesBySample(in: file, dataset: inputs.dataset)
    self.url = url
    self.lines = lines
    input = try RunManifest.Input(role: .observations, file: url)
    isSynthetic = file.entries.contains(where: \.content.isSynthetic)
    namesGarments = file.entries.contains(where: \.content.observation.namesGarment)

    let missing = inputs.samples.count { lines[$0.id] == nil }
    let absence = "\(missing) of \(inputs.samples.count) samples have no observation, and count as errors."
    warnings = file.warnings + (missing > 0 ? [absence] : [])
  }

  func photos(of sample: Sample) -> [ObservedPhoto] {
    guard let lines = lines[sample.id] else {
      return [ObservedPhoto(.failure(ReadFailure("the observations file has no line for this sample")))]
    }
    return zip(lines, Self.places(of: lines, in: sample)).map { line, place in
      let result: Result = line.error.map { .failure(ReadFailure($0)) } ?? .success(line.observation)
      var photo = ObservedPhoto(result, milliseconds: line.latencyMilliseconds)
      photo.place = place
      photo.device = line.device
      return photo
    }
  }

  /// Which photo each line is drawn on. Lines carry no names, so they are matched by order where the counts agree.
  private static func places(of lines: [ObservationLine], in sample: Sample) -> [ObservedPhoto.Place?] {
    if lines.count == sample.photos.count { return lines.indices.map { .photo($0) } }
    let read = lines.indices.filter { lines[$0].error != nil || lines[$0].observation.wasRead }
    guard read.count == sample.photos.count else { return lines.map { _ in nil } }
    return lines.indices.map { read.firstIndex(of: $0).map { .photo($0) } }
  }

  private static func linesBySample(
    in file: ObservationFile, dataset: Dataset
  ) throws(InputError) -> [String: [ObservationLine]] {
    let ids = SampleIDs(dataset.samples.map(\.id), in: dataset.file.relativePath)
    var lines: [String: [ObservationLine]] = [:]
    for entry in file.entries {
      let id = try ids.id(entry.id) { InputError($0, file: file.name, line: entry.lineNumber) }
      lines[id, default: []].append(entry.content)
      guard lines[id, default: []].count <= SamplePhoto.mostInSample else {
        throw InputError(RunFault.tooManyPhotos(id: id), file: file.name, line: entry.lineNumber)
      }
    }
    return lines
  }
}
