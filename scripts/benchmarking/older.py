"""Rows that compare this build with an older one, in CPU seconds."""

from collections.abc import Iterator
from pathlib import Path

from .bench import Bench, Run
from .lines import Line, at_least, at_most, times
from .measure import Cost, measure

TEXT_SAMPLES = 30_000


def faster(target: float, question: str, new: Cost, old: Cost, note: str = "") -> Line:
    detail = f"{times(new)} against {times(old)}{note}"
    return at_least(
        target,
        f"{question}, against the older build",
        old.cpu_seconds / new.cpu_seconds,
        detail,
    )


def reading(engine: str, target: float, question: str, new: Run, old: Run) -> Line:
    return faster(
        target,
        f"`{engine}` engine{question}",
        new.cost,
        old.cost,
        f"; {new.accuracy()} against {old.accuracy()}",
    )


def older_tesseract(bench: Bench) -> Iterator[Line]:
    old = bench.older().first_run("tesseract")
    yield reading("tesseract", 1.3, "", bench.first_run("tesseract"), old)


def older_neural(bench: Bench) -> Iterator[Line]:
    old = bench.older().first_run("neural")
    yield reading("neural", 1.5, "", bench.first_run("neural"), old)


def older_garments(bench: Bench) -> Iterator[Line]:
    dataset = bench.each_garment_photo()
    old = bench.older().run(dataset, "neural", bench.new_path("cache"))
    new = bench.run(dataset, "neural", bench.new_path("cache"))
    yield faster(
        1.8, "`neural` engine on every photo of the garments", new.cost, old.cost
    )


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
        "report": measure([bench.binary, "report", baseline.folder]),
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
    old = text_costs(bench.older(), dataset)
    new = text_costs(bench, dataset)
    for command, target in (
        ("gate --out", 5),
        ("calibrate", 5),
        ("run", 3),
        ("report", 3),
    ):
        yield faster(
            target,
            f"`{command}` on {TEXT_SAMPLES:,} text samples",
            new[command],
            old[command],
        )
    for command in ("run", "report"):
        now = new[command].peak_megabytes
        before = old[command].peak_megabytes
        detail = f"{now:.0f} MB against {before:.0f} MB"
        yield at_most(
            0.5,
            f"memory of that `{command}`, against the older build",
            now / before,
            detail,
        )
