"""Runs commands and measures them."""

import json
import os
import subprocess
import sys
import tempfile
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path

Command = Sequence[str | Path]

LAUNCHER = Path(__file__).with_name("launch.py")


class BenchmarkError(Exception):
    """Something is missing or a command failed; the message says which."""


@dataclass(frozen=True)
class Cost:
    """What a command took, with all the processes that it waited for."""

    seconds: float
    cpu_seconds: float
    peak_megabytes: float  # of the largest single process


def measure(
    command: Command,
    environment: Mapping[str, str] | None = None,
    statuses: Sequence[int] = (0,),
) -> Cost:
    """Runs the command silently. Any status but `statuses` is an error, since its time would mean nothing."""
    with tempfile.TemporaryFile() as log, tempfile.NamedTemporaryFile() as result:
        launcher = subprocess.run(
            [sys.executable, "-I", "-S", LAUNCHER, result.name, *command],
            env={**os.environ, **(environment or {})},
            stdout=log,
            stderr=log,
            check=False,
        )
        ending = json.load(result) if launcher.returncode == 0 else None
        if ending and ending["status"] in statuses:
            return Cost(**ending["cost"])

        failure = f"ended with {ending['status']}" if ending else "did not start"
        log.seek(0)
        output = log.read().decode(errors="replace")[-2000:]
        raise BenchmarkError(f"{' '.join(map(str, command))} {failure}:\n{output}")


def median(costs: Sequence[Cost]) -> Cost:
    """The run with the middle wall time."""
    return sorted(costs, key=lambda cost: cost.seconds)[len(costs) // 2]
