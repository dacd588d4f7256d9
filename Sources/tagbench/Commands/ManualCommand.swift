import CommandKit

struct ManualCommand: Command {
  static let about = About("manual", "Print the manual page.", examples: ["tagbench manual | man -l -"])

  func run() { Console.result(Program.tagbench.manualPage) }
}
