import CommandKit

struct CompletionsCommand: Command {
  static let about = About(
    "completions", "Print a shell's completion script.", examples: ["source <(tagbench completions bash)"])

  @Operand("SHELL", "The shell to complete in") var shell: Shell

  func run() { Console.result(Program.tagbench.completions(for: shell)) }
}
