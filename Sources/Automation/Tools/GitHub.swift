import Basics
import Foundation

/// GitHub, through its `gh` program and the variables that Actions sets.
struct GitHub {
  /// Starts the gate's comment, unseen, so that a later run finds it.
  private static let commentMark = "<!-- tagbench gate -->"
  /// GitHub takes 65,536 characters.
  private static let longestBody = 60_000
  private static let variables = ProcessInfo.processInfo.environment.filter { !$0.value.isEmpty }

  private let gh: Tool
  private let repository = "repos/" + (variables["GITHUB_REPOSITORY"] ?? "{owner}/{repo}")

  init(in folder: URL) { gh = Tool(command: ["gh"], folder: folder) }

  /// The pull request that this job runs for.
  static var pullRequest: Int? {
    variables["GITHUB_REF"]?.wholeMatch(of: #/refs/pull/(\d+)/merge/#).flatMap { Int($0.1) }
      ?? eventsPullRequest
  }

  /// Adds Markdown to the job's page, without its charts, whose files are not there.
  static func summarise(_ markdown: String) {
    guard let path = variables["GITHUB_STEP_SUMMARY"] else { return }
    let descriptor = open(path, O_WRONLY | O_CREAT | O_APPEND | O_CLOEXEC, 0o666)
    defer { close(descriptor) }
    let lines = markdown.split(separator: "\n", omittingEmptySubsequences: false).filter {
      !$0.hasPrefix("![")
    }
    _ = Data((lines.joined(separator: "\n") + "\n").utf8).writeAll(to: descriptor)
  }

  /// Posts the gate's comment on a pull request, or edits the one that is there.
  func comment(_ markdown: String, on pullRequest: Int) throws {
    let comments = "\(repository)/issues/\(pullRequest)/comments"
    let body = Self.commentMark + "\n" + markdown
    if let id = try ownComment(among: comments) {
      try send(body, as: "PATCH", to: "\(repository)/issues/comments/\(id)")
    } else {
      try send(body, as: "POST", to: comments)
    }
  }

  func openPullRequest(from branch: String) throws -> Int? {
    let listing = ["pr", "list", "--head", branch, "--state", "open", "--json", "number,isCrossRepository"]
    // A fork may have a branch of the same name.
    return Int(try gh.output(listing + ["--jq", "map(select(.isCrossRepository | not))[0].number // empty"]))
  }

  /// Returns its address.
  func createPullRequest(from branch: String, into base: String, title: String, body: URL) throws -> String {
    try gh.output([
      "pr", "create", "--head", branch, "--base", base, "--title", title, "--body-file", body.path,
    ])
  }

  /// Not `gh pr edit`: Debian's asks for project cards too, which GitHub no longer has and so refuses.
  func describe(pullRequest: Int, as body: String) throws {
    try send(body, as: "PATCH", to: "\(repository)/pulls/\(pullRequest)")
  }

  /// A person's comment may start with the mark too, and is ours only if the token is theirs.
  private func ownComment(among comments: String) throws -> Int? {
    let filter =
      #".[] | select(.body | startswith("\#(Self.commentMark)")) | "\(.id) \(.user.type) \(.user.login)""#
    let marked = try gh.output(["api", "--paginate", "\(comments)?per_page=100", "--jq", filter])
      .split(separator: "\n").map { $0.split(separator: " ") }.filter { $0.count == 3 }
    var quiet = gh
    quiet.isQuiet = true
    let own = marked.first {
      $0[1] != "User" || (try? quiet.output(["api", "user", "--jq", ".login"])) == String($0[2])
    }
    return own.flatMap { Int($0[0]) }
  }

  private func send(_ body: String, as method: String, to path: String) throws {
    let kept = String(decoding: body.utf8.prefix(Self.longestBody), as: UTF8.self)
    let text = kept == body ? body : kept + "\n\nThe rest is in the job's summary."
    try gh.output(["api", "--silent", "--method", method, path, "--raw-field", "body=\(text)"])
  }

  private static var eventsPullRequest: Int? {
    struct Event: Decodable {
      struct PullRequest: Decodable { var number: Int }
      var pullRequest: PullRequest?
    }
    let decoder = JSONDecoder()
    decoder.keyDecodingStrategy = .convertFromSnakeCase
    let json = variables["GITHUB_EVENT_PATH"].flatMap(FileManager.default.contents)
    return json.flatMap { try? decoder.decode(Event.self, from: $0) }?.pullRequest?.number
  }
}
