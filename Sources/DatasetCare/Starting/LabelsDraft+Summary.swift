import Datasets

extension LabelsDraft {
  private static let mostLinesListed = 10

  /// What was skipped, how each column was taken, and which rows and photos were not matched.
  package var summary: [String] {
    var lines: [String] = []
    let skipped = photos.skipped.sorted(by: <).map { "\($0.value) \($0.key)" }
    if !skipped.isEmpty {
      lines.append("Skipped, as no JPEG, PNG, HEIC or WebP photos: \(skipped.joined(separator: ", ")).")
    }
    if let join {
      lines += account(of: join)
    } else if unit == .garment {
      let loose = photos.paths.filter { !$0.contains("/") }
      lines += Self.list(loose, under: "Photos in no subfolder, each taken as a garment")
      if loose.count > 1 {
        lines.append(
          "To join them, put each garment in a subfolder, or pass a sheet that names g1 for g1-1.jpg and g1-2.jpg."
        )
      }
    }
    if unit == .photo, !isExtending, looksKeptByGarment {
      lines.append(
        "These look like several photos of each garment. For one row a garment, of which tagbench picks the tag "
          + "photo, run this again with --by-garment --force.")
    }
    return lines
  }

  private func account(of join: SheetJoin) -> [String] {
    var lines: [String] = []
    if !isExtending {
      lines.append("Columns of \(join.table.file) (--column HEADER=NAME overrides):")
      lines += join.columns.summary
    }
    let matchedPhotos = photos.paths.count - unmatchedPhotos.count
    lines.append(
      "Matched \(join.matches.count) of \(join.table.count.counting("row")), "
        + "and \(matchedPhotos) of \(photos.paths.count.counting("photo")).")
    lines += Self.list(join.misses, under: "Unmatched in the sheet, and \(isExtending ? "kept" : "left out")")
    let fate = listsUnmatchedPhotos ? "listed without labels" : "left out"
    return lines + Self.list(unmatchedPhotos, under: "Photos in no row, \(fate)")
  }

  private var looksKeptByGarment: Bool {
    if let join { return join.matches.contains { $0.photos.count > 1 } }
    let garments = photos.garments
    let fitting = garments.count { (2...SamplePhoto.mostInSample).contains($0.photos.count) }
    return fitting > 1 && fitting * 2 >= garments.count
  }

  private static func list(_ lines: [String], under heading: String) -> [String] {
    guard !lines.isEmpty else { return [] }
    let more = lines.count > mostLinesListed ? ["and \(lines.count - mostLinesListed) more"] : []
    return ["\(heading):"] + (lines.prefix(mostLinesListed) + more).map { "  \($0)" }
  }
}
