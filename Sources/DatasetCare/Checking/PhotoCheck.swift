import Basics
import Datasets
import Foundation
import Imaging
import Tables
import TagPipeline

/// Decodes every photo, to find those that are missing, unreadable or there twice.
enum PhotoCheck {
  private enum Inspection: Sendable {
    case noPhoto
    case problem(Finding)
    case readable(digest: String, Fingerprint)
  }

  static func findings(in samples: [Sample]) throws -> [Finding] {
    var findings: [Finding] = []
    var byDigest: [String: Sample] = [:]
    var index = FingerprintIndex<Sample>()
    for (sample, inspection) in zip(samples, try samples.parallelMap(inspect)) {
      switch inspection {
      case .noPhoto: break
      case .problem(let finding): findings.append(finding)
      case .readable(let digest, let fingerprint):
        if let original = byDigest[digest] {
          findings.append(repetition(of: original, by: sample, being: "the same photo"))
          continue
        }
        byDigest[digest] = sample
        if let original = index.match(orAdd: fingerprint, for: sample) {
          findings.append(repetition(of: original, by: sample, being: "nearly the same photo"))
        }
      }
    }
    return findings
  }

  @Sendable private static func inspect(_ sample: Sample) -> Inspection {
    let place = "row \(sample.row): \((sample.imagePath ?? sample.id).quoted)"
    guard let url = sample.image else {
      return sample.text != nil
        ? .noPhoto : .problem(Finding(.missingPhoto, "\(place) has neither an image nor a text."))
    }
    guard
      (try? url.resolvingSymlinksInPath().resourceValues(forKeys: [.isRegularFileKey]))?.isRegularFile == true
    else {
      return .problem(
        Finding(.missingPhoto, "\(place): there is no such file. Paths are relative to the labels file."))
    }
    do {
      let file = try Data(InputFile.bytes(at: url, limit: PhotoLimits.fileBytes))
      let photo = try Photo(decoding: file, longSide: Fingerprint.sourceSide, gray: true)
      return .readable(digest: Digest.hex(of: file), Fingerprint(photo.bitmap))
    } catch {
      return .problem(
        Finding(.unreadablePhoto, "\(place): \((error as? InputError)?.problem ?? "\(error)")."))
    }
  }

  private static func repetition(of original: Sample, by copy: Sample, being likeness: String) -> Finding {
    let pair = "\([original, copy].rows): \(original.id.quoted) and \(copy.id.quoted) are \(likeness)"
    if let first = original.split, let second = copy.split, first != second {
      return Finding(
        .leak, "\(pair), in \(first.quoted) and \(second.quoted). Remove one, or move both into one split.")
    }
    let differing = original.labels.filter { field, label in
      copy.labels[field].map { $0.folded != label.folded } ?? false
    }
    let fields = differing.keys.map(\.rawValue).sorted().joined(separator: ", ")
    let isGrouped = original.group != nil && original.group == copy.group
    let remedy = isGrouped ? "Remove one." : "Remove one, or give them one group."
    return Finding(
      .duplicate, "\(pair)\(fields.isEmpty ? "" : ", labelled differently (\(fields))"). \(remedy)")
  }
}
