import Foundation
import TestSupport
import Testing

/// Labels generated garments in a real browser, by keyboard alone.
@Suite(.serialized, .enabled(if: Chromium.isInstalled)) struct LabelPageTests {
  private static let fields = ["brand", "rn", "size", "materials", "country"]

  private let scratch: Scratch
  private let browser: Chromium
  /// The generator's labels, by id and field.
  private var truth: [String: [String: String]] = [:]

  /// Six generated garments without their labels, the last two of which calibration tests on.
  init() throws {
    scratch = try Scratch()
    try #require(
      scratch.tagbench("dataset", "generate", "--count", "6", "--seed", "3", "--out", "data").status == 0)
    let ids = try scratch.column("id", of: "data/labels.csv")
    for field in Self.fields {
      for (id, label) in zip(ids, try scratch.column(field, of: "data/labels.csv")) {
        truth[id, default: [:]][field] = label
      }
    }
    let rows = try zip(ids, scratch.column("image", of: "data/labels.csv")).enumerated().map { place, row in
      "\(row.0),\(row.1),\(place < 4 ? "calibration" : "test"),true\n"
    }
    try FileManager.default.moveItem(at: scratch["data/labels.csv"], to: scratch["data/truth.csv"])
    try scratch.write("id,image,split,synthetic\n" + rows.joined(), to: "data/labels.csv")
    browser = try Chromium()
  }

  private func open(_ server: LabelServer) throws {
    try browser.open(server.address)
    try browser.wait(until: "document.body.ariaBusy === 'false'")
  }

  private func press(_ keys: String...) throws {
    for key in keys {
      try browser.press(key)
      try browser.wait(until: "document.body.ariaBusy === 'false'")
    }
  }

  private func type(_ text: String) throws {
    for character in text { try browser.press(String(character)) }
  }

  private func text(_ selector: String) throws -> String { try browser.texts(selector).first ?? "" }

  private func isEditing() throws -> Bool { try browser.value(of: "document.activeElement.matches('input')") }

  private func saved(_ field: String, of id: String) throws -> String? {
    let cells = try zip(
      scratch.column("id", of: "data/labels.csv"), scratch.column(field, of: "data/labels.csv"))
    return cells.first { $0.0 == id }?.1
  }

  /// Steps to a garment whose suggestions show, and returns its id.
  private func goToCalibrationGarment() throws -> String {
    while try isEditing() { try press("Escape", "s") }
    return try text("#title")
  }

  /// Labels the garment on the page as a careful person would, and returns how many fields that took typing.
  private func labelGarment(_ labels: [String: String]) throws -> Int {
    var typed = 0
    for (number, field) in zip(1..., Self.fields) {
      let label = labels[field] ?? ""
      if try !isEditing() {
        if try text("[data-field=\(field)] .value > span") == label { continue }
        try press(String(number))
      }
      try type(label)
      try press("Enter")
      typed += 1
    }
    try press("Enter")
    return typed
  }

  @Test func theLabelsThenScoreAsTheTruthDoes() throws {
    let server = try LabelServer(in: scratch)
    try open(server)
    var typed: [String: Int] = [:]
    for _ in truth {
      let id = try text("#title")
      typed[id] = try labelGarment(#require(truth[id]))
    }
    #expect(try text("#title") == "Done")
    #expect(browser.problems == [])

    // One key for a garment that was read right, and never an accepted brand on a test garment.
    let readRight = try #require(typed.filter { $0.value == 0 }.keys.min())
    let accepted = try #require(try saved("accepted", of: readRight)).split(separator: "|").map(String.init)
    #expect(Set(accepted).isSuperset(of: Self.fields))
    #expect(
      try !scratch.column("accepted", of: "data/labels.csv").suffix(2).contains { $0.contains("brand") })

    try scratch.tagbench("run", "data/labels.csv", "--out", "labelled")
    try scratch.tagbench("run", "data/truth.csv", "--out", "truth")
    for field in Self.fields {
      let judged = try scratch.column("\(field)_correct", of: "labelled/samples.csv")
      #expect(try judged == scratch.column("\(field)_correct", of: "truth/samples.csv"))
      #expect(judged.count == truth.count)
    }
    #expect(try scratch.text(of: "labelled/report.md").contains("accepted"))
  }

  @Test func undoAReloadAndAKilledServerLoseNothingThatWasShownAsSaved() throws {
    let server = try LabelServer(in: scratch)
    try open(server)
    let first = try goToCalibrationGarment()
    try press("Enter", "u")
    #expect(try text("#title") == first)
    #expect(try saved("brand", of: first) == "")

    try press("Enter")
    try open(server)
    let second = try goToCalibrationGarment()
    #expect(second != first)
    try press("1")
    try type("<b>patag")
    try press("Enter", "1")
    #expect(try saved("brand", of: second) == "<b>patag")
    try type("patag")
    try press("Tab", "Enter")
    #expect(try text("#status").contains("Saved"))

    server.kill()
    try press("n")
    #expect(try text("#status") == "Not saved")
    #expect(try text("#problem").contains("no longer answers"))
    #expect(try saved("brand", of: second) == "Patagonia")
    #expect(try saved("rn", of: second) == "")
    #expect(try saved("brand", of: first) != "")
  }

  @Test func enterShowsEachPhotoBeforeItAcceptsThatAFieldIsAbsent() throws {
    let photos = try scratch.column("image", of: "data/truth.csv").prefix(3).joined(separator: "|")
    try scratch.write("id,image,split\na,\(photos),calibration\n", to: "data/labels.csv")
    let lines = [#""lines": [{"text": "PATAGONIA"}]"#, #""lines": []"#, #""lines": []"#]
    try scratch.write(lines.map { #"{"id": "a", \#($0)}"# }.joined(separator: "\n"), to: "phone.jsonl")
    let server = try LabelServer(in: scratch, flags: ["--observations", "phone.jsonl"])
    try open(server)
    #expect(try text("#notes").contains("2 not seen yet"))
    try press("Enter", "Enter")
    #expect(try !scratch.text(of: "data/labels.csv").contains("none"))
    try press("Enter")
    #expect(try saved("size", of: "a") == "none")
  }

  @Test func aLabelledGarmentIsReachedByBackOrByNameAfterARestart() throws {
    var server = try LabelServer(in: scratch)
    try open(server)
    let labelled = try goToCalibrationGarment()
    try press("9")
    try type("po")
    try press("Tab", "Enter", "Enter")
    #expect(try saved("quality", of: labelled) == "poor")

    // The page fetches the next cards ahead, and would find its server gone.
    try browser.open(#require(URL(string: "about:blank")))
    server = try LabelServer(in: scratch)
    try open(server)
    let next = try text("#title")
    try press("Escape", "b")
    #expect(try text("#title") == labelled)
    try press("s", "Escape", "/")
    try type(labelled)
    try press("Enter")
    #expect(try text("#title") == labelled)
    try press("s")
    #expect(try text("#title") == next)
    #expect(browser.problems == [])
  }

  @Test func anOutsideEditIsNoticedAndKept() throws {
    let server = try LabelServer(in: scratch)
    try open(server)
    _ = try goToCalibrationGarment()
    let edited = try scratch.text(of: "data/labels.csv").replacing("true", with: "TRUE")
    try scratch.write(edited, to: "data/labels.csv")
    try press("Enter")
    #expect(try text("#problem").contains("another tab or program"))
    #expect(try scratch.text(of: "data/labels.csv") == edited)

    let id = try goToCalibrationGarment()
    try press("Enter")
    #expect(try saved("brand", of: id) != "")
    #expect(try saved("synthetic", of: id) == "TRUE")
  }
}
