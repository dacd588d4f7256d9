"""Times tagbench and its peers on the same photos and the same two cores, and prints a Markdown table.

The exit status is 0 when every target is met, 1 when one is missed, and 2 when something could not be run.
"""

import argparse
import os
import platform
import re
import subprocess
import sys
import tempfile
from pathlib import Path

from .bench import Bench
from .measure import BenchmarkError
from .rows import ROWS

ROOT = Path(__file__).resolve().parents[2]


def parse_arguments() -> argparse.Namespace:
    parser = argparse.ArgumentParser(
        prog="scripts/benchmark",
        description=__doc__,
        epilog="example: scripts/benchmark --photos ~/tags --rows tesseract cache",
    )
    add = parser.add_argument
    add(
        "--photos",
        type=Path,
        default=ROOT / "datasets/sample",
        help="a dataset (default: the synthetic sample)",
    )
    add(
        "--models",
        type=Path,
        help="the neural engine's models (default: where tagbench finds them)",
    )
    add("--binary", type=Path, help="a release build of tagbench (default: build one)")
    add("--older", type=Path, help="an older release build, for the rows named older-")
    add(
        "--garments",
        type=Path,
        help="a dataset of garments with all their photos, for older-garments and garment-model",
    )
    add(
        "--sales",
        type=Path,
        help="a file of dated sales, for back-test and tune (default: generated ones)",
    )
    add(
        "--peers",
        type=Path,
        default=ROOT / ".build/peers",
        help="a virtual environment for RapidOCR and PyTorch; made if absent",
    )
    add(
        "--rows",
        nargs="+",
        choices=list(ROWS),
        help="what to measure (default: all that the other flags allow)",
    )
    arguments = parser.parse_args()
    if arguments.rows is None:
        arguments.rows = [
            row for row in ROWS if arguments.older or not row.startswith("older-")
        ]
        if arguments.older and not arguments.garments:
            arguments.rows.remove("older-garments")
    return arguments


def release_build() -> Path:
    printed = subprocess.check_output([ROOT / "scripts/build"], text=True)
    return Path(printed.splitlines()[-1])


def keep_to_two_cores() -> None:
    cores = sorted(os.sched_getaffinity(0))
    if len(cores) < 2:
        raise BenchmarkError("two cores are needed")
    os.sched_setaffinity(0, cores[:2])


def hardware() -> str:
    model = re.search(
        r"^model name\s*: (.*)", Path("/proc/cpuinfo").read_text(), re.MULTILINE
    )
    return f"two cores of {model[1] if model else platform.machine()}, load {os.getloadavg()[0]:.1f} at the start"


def print_table(bench: Bench, rows: list[str]) -> bool:
    """Prints each line as soon as it is measured, and says whether all met their targets."""
    photos = bench.photos()
    for photo in photos:
        photo.read_bytes()  # So that whoever runs first does not pay for the disk.
    print(f"{len(photos)} photos of {bench.dataset.name}; {hardware()}\n")
    print("| | measured | target | | detail |\n|---|---|---|---|---|", flush=True)
    all_met = True
    for line in (line for row in rows for line in ROWS[row](bench)):
        verdict = "met" if line.is_met else "MISSED"
        print(
            f"| {line.question} | {line.measured} | {line.target} | {verdict} | {line.detail} |",
            flush=True,
        )
        all_met &= line.is_met
    return all_met


def main() -> int:
    arguments = parse_arguments()
    try:
        binary = (arguments.binary or release_build()).resolve()
        keep_to_two_cores()
        with tempfile.TemporaryDirectory(prefix="tagbench-benchmark-") as scratch:
            bench = Bench(
                binary,
                arguments.photos.resolve(),
                arguments.models,
                arguments.peers,
                Path(scratch),
                arguments.older and arguments.older.resolve(),
                arguments.garments and arguments.garments.resolve(),
                arguments.sales and arguments.sales.resolve(),
            )
            return 0 if print_table(bench, arguments.rows) else 1
    except (BenchmarkError, OSError, subprocess.CalledProcessError) as error:
        print(f"benchmark: {error}", file=sys.stderr)
        return 2


sys.exit(main())
