"""The rows that need only sales: how a back-test grows, and how fast `tune` searches."""

import csv
import math
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from pathlib import Path

from .bench import Bench
from .lines import Line, at_least, at_most, times, under
from .measure import Cost, measure, median

GENERATED_SALES = 100_000
MOST_TUNED_SALES = 10_000
REPEATS_OF_SHORT_RUNS = 3
LOOPED_DECAY_RATES = (0.0, 0.01, 0.02, 0.05, 0.1)


@dataclass(frozen=True)
class Sales:
    """The rows of a comps file, the oldest first."""

    header: Sequence[str]
    rows: list[dict[str, str]]

    def write(self, bench: Bench, part: slice) -> Path:
        path = bench.new_path("sales.csv")
        with path.open("w", newline="", encoding="utf-8") as file:
            writer = csv.DictWriter(file, self.header)
            writer.writeheader()
            writer.writerows(self.rows[part])
        return path


def read_sales(bench: Bench) -> Sales:
    """The sales that --sales names, or else generated ones."""
    folder = bench.new_path("sales")
    comps = folder / "comps.csv"
    if bench.sales:
        measure([bench.binary, "comps", "import", bench.sales, "--out", comps])
    else:
        sizes = ["--count=1", f"--comps={GENERATED_SALES}", "--seed=1"]
        measure(
            [bench.binary, "dataset", "generate", "--text", *sizes, "--out", folder]
        )
    with comps.open(newline="", encoding="utf-8") as file:
        reader = csv.DictReader(file)
        rows = sorted(reader, key=lambda row: row["date"])
        return Sales(reader.fieldnames or (), rows)


def make_dataset(bench: Bench, sales: Path) -> tuple[Path, Cost]:
    dataset = bench.new_path("back-test")
    command: list[str | Path] = [bench.binary, "dataset", "from-sales", sales]
    return dataset, measure([*command, "--out", dataset])


def run(bench: Bench, dataset: Path, *flags: str) -> Cost:
    cache = bench.new_path("cache")
    return bench.run(dataset, "tesseract", cache, "--outcome=price", *flags).cost


def total(costs: Sequence[Cost]) -> Cost:
    """What commands take one after the other."""
    return Cost(
        sum(cost.seconds for cost in costs),
        sum(cost.cpu_seconds for cost in costs),
        max(cost.peak_megabytes for cost in costs),
    )


def back_test(bench: Bench) -> Iterator[Line]:
    def cost_of(file: Path) -> Cost:
        dataset, making = make_dataset(bench, file)
        holdout = run(bench, dataset, "--split=holdout")
        return total([making, run(bench, dataset), holdout])

    sales = read_sales(bench)
    count = len(sales.rows)
    whole = cost_of(sales.write(bench, slice(None)))
    # More sales a day and more days cost in different ways.
    tenths = {
        "every tenth": slice(None, None, 10),
        "the earliest tenth": slice(count // 10),
    }
    for name, part in tenths.items():
        file = sales.write(bench, part)
        tenth = median([cost_of(file) for _ in range(REPEATS_OF_SHORT_RUNS)])
        yield at_most(
            15,
            f"a back-test of {count:,} sales, against {name}",
            whole.seconds / tenth.seconds,
            f"{times(whole)} against {times(tenth)}",
        )
    detail = "the most of `dataset from-sales` and the runs of all its splits"
    yield under(1000, "memory of that back-test", whole, detail)


def tune(bench: Bench) -> Iterator[Line]:
    sales = read_sales(bench)
    step = math.ceil(len(sales.rows) / MOST_TUNED_SALES)
    dataset, _ = make_dataset(bench, sales.write(bench, slice(None, None, step)))

    out = bench.new_path("tuning")
    flags = ["--outcome=price", "--jobs=2"]
    search = measure([bench.binary, "tune", dataset, *flags, "--out", out])
    with (out / "trials.csv").open(newline="", encoding="utf-8-sig") as file:
        trials = sum(1 for _ in csv.DictReader(file))

    settings = [f"comps.recencyDecayRate={rate}" for rate in LOOPED_DECAY_RATES]
    loop = total(
        [run(bench, dataset, "--split=tuning", "--set", each) for each in settings]
    )
    yield at_least(
        10,
        "configs a second of `tune`, against a loop of `run --set`",
        (trials / search.seconds) / (len(settings) / loop.seconds),
        f"{trials} configs in {times(search)} against {len(settings)} in {times(loop)}",
    )
