import Foundation

/// A line of records.jsonl: the record's members and those of its observations, in the order of their names.
extension SampleRecord: LineValue {
  /// The line, with its line feed.
  package func line(with observations: StoredObservations = StoredObservations()) throws -> Data {
    try LineWriter.line { try write(to: &$0, with: observations) }
  }

  static func read(from line: inout LineScanner) throws -> SampleRecord {
    let repeats = line.repeats
    var record = SampleRecord(id: "")
    try line.expect("{")
    record.acceptedLabels = try line.readIfPresent("acceptedLabels")
    record.answers = try line.read("answers")
    record.band = try line.readIfPresent("band")
    record.compCount = try line.readIfPresent("compCount")
    record.device = try line.readIfPresent("device")
    record.error = try line.readIfPresent("error")
    record.estimate = try line.readIfPresent("estimate")
    record.failure = try line.readIfPresent("failure")
    record.garment = try line.readIfPresent("garment")
    record.garmentLabel = try line.readIfPresent("garmentLabel")
    record.group = try line.readIfPresent("group")
    record.id = try line.read("id")
    record.identificationScore = try line.readIfPresent("identificationScore")
    record.instrumentation = try line.readIfPresent("instrumentation")
    record.isBrandListed = try line.readIfPresent("isBrandListed")
    record.isBrandPrinted = try line.read("isBrandPrinted")
    record.isEligibilityGiven = try line.readIfPresent("isEligibilityGiven")
    record.isEligibleForHigh = try line.read("isEligibleForHigh")
    record.labels = try line.read("labels")
    record.lostPhotos = try line.readIfPresent("lostPhotos") ?? []
    record.match = try line.readIfPresent("match")
    record.omitted = try line.readIfPresent("omitted", sharedThrough: repeats.omissions)
    record.photoCount = try line.readIfPresent("photoCount")
    record.photoDigest = try line.readIfPresent("photoDigest")
    try line.skipIfPresent("photos")
    record.position = try line.read("position")
    record.priceBasis = try line.readIfPresent("priceBasis")
    record.pricingFactors = try line.readIfPresent("pricingFactors", sharedThrough: repeats.numbers) ?? [:]
    record.pricingScore = try line.readIfPresent("pricingScore")
    record.rawEstimate = try line.readIfPresent("rawEstimate")
    record.salePrice = try line.readIfPresent("salePrice")
    record.score = try line.readIfPresent("score")
    record.shownPrice = try line.readIfPresent("shownPrice")
    record.signals = try line.read("signals", sharedThrough: repeats.numbers)
    record.slices = try line.read("slices", sharedThrough: repeats.slices)
    record.split = try line.readIfPresent("split")
    record.state = try line.readIfPresent("state")
    record.style = try line.readIfPresent("style")
    record.tagPhotos = try line.readIfPresent("tagPhotos") ?? []
    try line.skipIfPresent("transcript")
    record.unknownNumbers = try line.readIfPresent("unknownNumbers")
    record.withSecondTagPhoto = try line.readIfPresent("withSecondTagPhoto")
    try line.expect("}")
    return record
  }

  func write(to line: inout LineWriter) throws { try write(to: &line, with: StoredObservations()) }

  private func write(to line: inout LineWriter, with observations: StoredObservations) throws {
    line.append("{")
    try line.write("acceptedLabels", acceptedLabels)
    try line.write("answers", answers)
    try line.write("band", band)
    try line.write("compCount", compCount)
    try line.write("device", device)
    try line.write("error", error)
    try line.write("estimate", estimate)
    try line.write("failure", failure)
    try line.write("garment", garment)
    try line.write("garmentLabel", garmentLabel)
    try line.write("group", group)
    try line.write("id", id)
    try line.write("identificationScore", identificationScore)
    try line.write("instrumentation", instrumentation)
    try line.write("isBrandListed", isBrandListed)
    try line.write("isBrandPrinted", isBrandPrinted)
    try line.write("isEligibilityGiven", isEligibilityGiven)
    try line.write("isEligibleForHigh", isEligibleForHigh)
    try line.write("labels", labels)
    try line.write("lostPhotos", unlessEmpty: lostPhotos)
    try line.write("match", match)
    try line.write("omitted", omitted)
    try line.write("photoCount", photoCount)
    try line.write("photoDigest", photoDigest)
    try line.write("photos", unlessEmpty: observations.photos)
    try line.write("position", position)
    try line.write("priceBasis", priceBasis)
    try line.write("pricingFactors", unlessEmpty: pricingFactors)
    try line.write("pricingScore", pricingScore)
    try line.write("rawEstimate", rawEstimate)
    try line.write("salePrice", salePrice)
    try line.write("score", score)
    try line.write("shownPrice", shownPrice)
    try line.write("signals", signals)
    try line.write("slices", slices)
    try line.write("split", split)
    try line.write("state", state)
    try line.write("style", style)
    try line.write("tagPhotos", unlessEmpty: tagPhotos)
    try line.write("transcript", observations.transcript)
    try line.write("unknownNumbers", unknownNumbers)
    try line.write("withSecondTagPhoto", withSecondTagPhoto)
    line.append("}")
  }
}
