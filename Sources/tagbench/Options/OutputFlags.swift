import Basics
import CommandKit
import Foundation
import Gate
import RunRecord
import Runner

/// The flags of every command that makes a run folder, and the making of it.
struct OutputFlags: ParameterGroup {
  @Option("out", "RUN", "The run folder to write; an unfinished one is resumed") var out: URL
  @Flag("force", "Replace a finished run in that folder") var force
  @Option("baseline", "RUN", "A finished run to compare with") var baseline: URL?
  @Flag("no-photos", "Keep photos out of the run folder and its report") var noPhotos

  /// Checks the baseline and the folder, and only then does the work.
  func write(_ maker: consuming some RunMaker) throws {
    let baseline = try baseline.map(loadBaseline)
    // A mistyped floor would otherwise come to light only after the work.
    try maker.manifest.config.gate.limits()
    let output = try OutputFolder(out, force: force)
    if output.isResumed { Console.note("Resuming the unfinished run in \(out.relativePath).") }
    explainInterruptions()
    let unpublished = try output.writeSamples(of: maker, baseline: baseline)
    // The dataset and the comps make room for the tables and the report.
    _ = consume maker

    var summary: String?
    try output.finish(unpublished) { run, extras in
      // A shard needs the baseline only to choose the samples to show; `merge` makes the comparison.
      let compared = run.manifest.shard == nil ? baseline : nil
      summary = try phase("Writing the tables and the report") {
        try publish(run, extras, in: output.folder, baseline: compared, includePhotos: !noPhotos)
      }
    }
    summary.map(Console.result)
  }

  /// Refuses an `--out` that would destroy a run which the command reads.
  func requireApart(from run: URL, role: String) throws(InputError) {
    guard out.isSamePlace(as: run) else { return }
    throw InputError(OutputFault.outputIsInput(role: role), file: run.relativePath)
  }

  private func loadBaseline(at url: URL) throws -> Run {
    try requireApart(from: url, role: "the baseline")
    return try phase("Reading the baseline") { try RunFolder(url).loadWhole(as: "the baseline") }
  }

  /// Ctrl-C needs no tidying up, since the journal is always current; the user only needs to know that.
  private func explainInterruptions() {
    // Only for someone at a terminal.
    guard isatty(STDERR_FILENO) == 1, tcgetpgrp(STDERR_FILENO) == getpgrp() else { return }
    signal(SIGINT) { _ in
      let message: StaticString = "\nInterrupted. The same command goes on from here.\n"
      _ = Foundation.write(STDERR_FILENO, message.utf8Start, message.utf8CodeUnitCount)
      signal(SIGINT, SIG_DFL)
      raise(SIGINT)
    }
  }
}
