import Basics
import Datasets
import Foundation
import Imaging
import Tables
import TagPipeline

/// Decodes every photo, to find those that are missing, unreadable or there twice.
enum PhotoCheck {
  /// One photo of one sample; a sample without any has one entry too.
  private struct Entry: Sendable {
    let sample: Sample
    let photo: SamplePhoto?

    /// The sample's id, unless that stands for several photos.
    var name: String {
      guard let photo, sample.photos.count > 1 else { return sample.id }
      return photo.name
    }
  }

  private enum Inspection: Sendable {
    case noPhoto
    case problem(Problem)
    case readable(digest: String, Fingerprint)
  }

  static func problems(in samples: [Sample]) -> [Problem] {
    let entries = samples.flatMap { sample in
      sample.photos.isEmpty
        ? [Entry(sample: sample, photo: nil)] : sample.photos.map { Entry(sample: sample, photo: $0) }
    }
    var problems: [Problem] = []
    var byDigest: [String: Entry] = [:]
    var index = FingerprintIndex<Entry>()
    var reportedRows: Set<[Int]> = []
    /// Two rows are reported once, however many photos they share. Within one row, a copy does no harm.
    func report(_ original: Entry, _ copy: Entry, being likeness: String) {
      let rows = [original.sample.row, copy.sample.row]
      guard rows[0] != rows[1], reportedRows.insert(rows).inserted else { return }
      problems.append(repetition(of: original, by: copy, being: likeness))
    }

    for (entry, inspection) in zip(entries, entries.parallelMap(inspect)) {
      switch inspection {
      case .noPhoto: break
      case .problem(let finding): problems.append(finding)
      case .readable(let digest, let fingerprint):
        if let original = byDigest[digest] {
          report(original, entry, being: "the same photo")
          continue
        }
        byDigest[digest] = entry
        if let original = index.match(orAdd: fingerprint, for: entry) {
          report(original, entry, being: "nearly the same photo")
        }
      }
    }
    return problems
  }

  @Sendable private static func inspect(_ entry: Entry) -> Inspection {
    let place = "row \(entry.sample.row): \((entry.photo?.name ?? entry.sample.id).quoted)"
    guard let url = entry.photo?.url else {
      if entry.sample.text != nil { return .noPhoto }
      return .problem(Problem(.missingPhoto, "\(place) has neither an image nor a text."))
    }
    guard !url.isFolder else {
      return .problem(Problem(.missingPhoto, "\(place): the folder holds no JPEG, PNG, HEIC or WebP photos."))
    }
    let properties = try? url.resolvingSymlinksInPath().resourceValues(forKeys: [.isRegularFileKey])
    guard properties?.isRegularFile == true else {
      return .problem(
        Problem(.missingPhoto, "\(place): there is no such file. Paths are relative to the labels file."))
    }
    do {
      let file = try Data(InputFile.bytes(at: url, limit: PhotoLimits.fileBytes))
      let photo = try Photo(decoding: file, longSide: Fingerprint.sourceSide, gray: true)
      return .readable(digest: Digest.hex(of: file), Fingerprint(photo.bitmap))
    } catch {
      let cause = (error as? InputError)?.problem ?? "\(error)"
      return .problem(Problem(.unreadablePhoto, "\(place): \(cause)."))
    }
  }

  private static func repetition(of first: Entry, by second: Entry, being likeness: String) -> Problem {
    let original = first.sample
    let copy = second.sample
    let pair = "\([original, copy].rows): \(first.name.quoted) and \(second.name.quoted) are \(likeness)"
    if let one = original.split, let other = copy.split, one != other {
      return Problem(
        .leak, "\(pair), in \(one.quoted) and \(other.quoted). Remove one, or move both into one split.")
    }
    let differing = original.labels.filter { field, label in
      copy.labels[field].map { $0.folded != label.folded } ?? false
    }
    let fields = differing.keys.map(\.rawValue).sorted().joined(separator: ", ")
    let isGrouped = original.group != nil && original.group == copy.group
    let remedy = isGrouped ? "Remove one." : "Remove one, or give them one group."
    let conflict = fields.isEmpty ? "" : ", labelled differently (\(fields))"
    return Problem(.duplicate, "\(pair)\(conflict). \(remedy)")
  }
}
