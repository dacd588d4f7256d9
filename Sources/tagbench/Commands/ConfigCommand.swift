import CommandKit
import Foundation
import RunRecord
import Runner

struct ConfigCommand: Command {
  static let about = About(
    "config", "Print every setting, as a config file to start from.",
    examples: ["tagbench config > config.json", "tagbench config --config changes.json"])

  @Option("config", "FILE", "Check this config, and print the defaults with its changes") var file: URL?

  func run() throws {
    let config = try file.map(HarnessConfig.init(file:)) ?? HarnessConfig()
    Console.result(String(decoding: try config.json(), as: UTF8.self))
  }
}
