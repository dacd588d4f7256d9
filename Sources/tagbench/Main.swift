import CommandKit
import Foundation

@main
enum Main {
  static func main() {
    // A closed pipe or a file-size limit then fails one write, which can be reported, instead of killing us.
    signal(SIGPIPE, SIG_IGN)
    signal(SIGXFSZ, SIG_IGN)
    do {
      switch try Program.tagbench.request(for: Array(CommandLine.arguments.dropFirst())) {
      case .show(let text): Console.result(text)
      case .run(let command):
        defer { Console.warnOfBackups() }
        try command.run()
      }
      try Console.requireResultsWritten()
    } catch let status as ExitStatus {
      exit(status.rawValue)
    } catch {
      Console.note("error: \(error)")
      exit(ExitStatus(for: error).rawValue)
    }
  }
}
