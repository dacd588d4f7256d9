"""Rows that compare this build with the last release, and say how much slower it may be."""

from collections.abc import Iterator
from pathlib import Path

from .bench import Bench, Run
from .lines import Line, at_most, times
from .measure import Cost, measure, median

TEXT_SAMPLES = 30_000
REPEATS = 3


def slower(limit: float, question: str, new: Cost, old: Cost, note: str = "") -> Line:
    return at_most(
        limit,
        f"time of {question}, against the older build",
        new.seconds / old.seconds,
        f"{times(new)} against {times(old)}{note}",
    )


def reading(bench: Bench, engine: str, dataset: Path, photos: str) -> Line:
    """The builds take turns, since a virtual machine's speed drifts."""
    old: list[Run] = []
    new: list[Run] = []
    for _ in range(REPEATS):
        old.append(bench.older().run(dataset, engine, bench.new_path("cache")))
        new.append(bench.run(dataset, engine, bench.new_path("cache")))
    return slower(
        1,
        f"`{engine}` on {photos}",
        median([run.cost for run in new]),
        median([run.cost for run in old]),
        f"; {new[0].accuracy()} against {old[0].accuracy()}",
    )


def older_tesseract(bench: Bench) -> Iterator[Line]:
    yield reading(bench, "tesseract", bench.dataset, "the photos")


def older_neural(bench: Bench) -> Iterator[Line]:
    yield reading(bench, "neural", bench.dataset, "the photos")


def older_garments(bench: Bench) -> Iterator[Line]:
    dataset = bench.each_garment_photo()
    yield reading(bench, "neural", dataset, "every photo of the garments")


def text_costs(bench: Bench, dataset: Path) -> dict[str, Cost]:
    """What each command takes, on the build's own runs."""
    baseline = bench.run(dataset, "tesseract", bench.new_path("cache"))
    config = bench.new_path("config.json")
    config.write_text('{"bands": {"high": 79}}')
    changed = bench.run(
        dataset, "tesseract", bench.new_path("cache"), "--config", config
    ).folder
    gate: list[str | Path] = [
        bench.binary,
        "gate",
        changed,
        "--baseline",
        baseline.folder,
        "--out",
        bench.new_path("gate"),
    ]
    return {
        "run": baseline.cost,
        # A gate that fails has done as much work as one that passes.
        "gate --out": measure(gate, statuses=(0, 1)),
        "calibrate": measure(
            [
                bench.binary,
                "calibrate",
                baseline.folder,
                "--out",
                bench.new_path("advice"),
            ]
        ),
    }


def older_text(bench: Bench) -> Iterator[Line]:
    # The older build writes the dataset, so that both can read it.
    dataset = bench.older().text_dataset(TEXT_SAMPLES)
    rounds = [
        (text_costs(bench.older(), dataset), text_costs(bench, dataset))
        for _ in range(REPEATS)
    ]
    for command, limit in (("run", 1.3), ("gate --out", 2), ("calibrate", 2)):
        old = median([costs[command] for costs, _ in rounds])
        new = median([costs[command] for _, costs in rounds])
        memory = f"; {new.peak_megabytes:.0f} MB against {old.peak_megabytes:.0f} MB"
        question = f"`{command}` on {TEXT_SAMPLES:,} text samples"
        yield slower(limit, question, new, old, memory)
