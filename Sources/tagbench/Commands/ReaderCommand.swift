import CommandKit
import Runner

struct ReaderCommand: Command {
  static let about = About(
    ReaderService.command, "Read photos for the tagbench that started this one.", examples: [], isHidden: true
  )

  func run() { ReaderService.serve() }
}
