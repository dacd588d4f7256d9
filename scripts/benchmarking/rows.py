"""The rows of the benchmark's table: each function measures one question."""

import json
from collections.abc import Callable, Iterator
from dataclasses import dataclass

from . import peers
from .bench import Bench
from .measure import Cost, measure, median

ENGINES = ("tesseract", "neural")
REPEATS_OF_SHORT_RUNS = 5
LARGE_PHOTOS = 12


@dataclass(frozen=True)
class Line:
    question: str
    measured: str
    target: str
    is_met: bool
    detail: str


def at_least(target: float, question: str, ratio: float, detail: str) -> Line:
    return Line(
        question, f"{ratio:.2f}×", f"at least {target:g}×", ratio >= target, detail
    )


def under(megabytes: int, question: str, cost: Cost, detail: str) -> Line:
    peak = cost.peak_megabytes
    return Line(
        question, f"{peak:.0f} MB", f"under {megabytes} MB", peak < megabytes, detail
    )


def times(cost: Cost) -> str:
    return f"{cost.seconds:.2f} s ({cost.cpu_seconds:.2f} s CPU)"


def against_peer(
    bench: Bench, engine: str, name: str, peer: Cost, target: float
) -> Line:
    run = bench.first_run(engine)
    detail = f"{times(run.cost)} against {times(peer)}; {len(bench.photos()) / run.cost.seconds:.1f} photos/s"
    if (read_rate := run.metric("read_rate")) is not None:
        detail += f"; read rate {read_rate:.1%}"
    return at_least(
        target,
        f"`{engine}` engine against {name}",
        peer.seconds / run.cost.seconds,
        detail,
    )


def tesseract(bench: Bench) -> Iterator[Line]:
    peer = peers.tesseract(bench.photos(), bench.scratch)
    yield against_peer(bench, "tesseract", "`tesseract --psm 11`", peer, target=2)


def neural(bench: Bench) -> Iterator[Line]:
    bench.first_run(
        "neural"
    )  # Fails at once if the engine is missing, before the slow peer has run.
    peer = peers.rapidocr(
        bench.photos(), bench.scratch, peers.python_with_peers(bench.peers)
    )
    yield against_peer(bench, "neural", "RapidOCR", peer, target=3)


def jobs(bench: Bench) -> Iterator[Line]:
    for engine in ENGINES:
        two = bench.first_run(engine).cost
        one = bench.run(bench.dataset, engine, bench.new_path("cache"), jobs=1).cost
        detail = f"{times(two)} against {times(one)}"
        yield at_least(
            1.8, f"two jobs against one, `{engine}`", one.seconds / two.seconds, detail
        )


def cache(bench: Bench) -> Iterator[Line]:
    def after_a_change(engine: str, number: int) -> Cost:
        catalog, config = bench.new_path("catalog.csv"), bench.new_path("config.json")
        catalog.write_text(f"brand,tier\nBenchmark Brand {number},3\n")
        config.write_text(json.dumps({"bands": {"high": 79 - number}}))
        return bench.run(
            bench.dataset,
            engine,
            bench.cache_of(engine),
            "--catalog",
            catalog,
            "--config",
            config,
        ).cost

    for engine in ENGINES:
        cold = bench.first_run(engine).cost
        warm = median(
            [after_a_change(engine, number) for number in range(REPEATS_OF_SHORT_RUNS)]
        )
        detail = f"{times(warm)} against {times(cold)}"
        yield at_least(
            50,
            f"warm cache against cold, `{engine}`",
            cold.seconds / warm.seconds,
            detail,
        )


def memory(bench: Bench) -> Iterator[Line]:
    photos, folder = bench.photos(), bench.new_path("large")
    chosen = photos[:: max(1, len(photos) // LARGE_PHOTOS)][:LARGE_PHOTOS]
    measure(
        [
            peers.python_with_peers(bench.peers),
            peers.HERE / "enlarge_photos.py",
            folder,
            *chosen,
        ]
    )
    for engine in ENGINES:
        cost = bench.run(folder, engine, bench.new_path("cache")).cost
        detail = f"{len(chosen)} photos of 12 megapixels in {times(cost)}"
        yield under(400, f"memory of a worker, `{engine}`", cost, detail)


def scale(bench: Bench) -> Iterator[Line]:
    def cost_of(samples: int, repeats: int) -> Cost:
        dataset = bench.new_path("text")
        sizes = [
            "--count",
            str(samples),
            "--comps",
            str(samples * 5),
            "--brands",
            str(samples // 50),
        ]
        measure(
            [
                bench.binary,
                "dataset",
                "generate",
                "--text",
                *sizes,
                "--seed",
                "1",
                "--out",
                dataset,
            ]
        )
        return median(
            [
                bench.run(dataset, "tesseract", bench.new_path("cache")).cost
                for _ in range(repeats)
            ]
        )

    tenth, whole = cost_of(10_000, repeats=3), cost_of(100_000, repeats=1)
    ratio, detail = (
        whole.seconds / tenth.seconds,
        f"{times(whole)} against {times(tenth)}",
    )
    question = "100,000 text samples and 500,000 comps of 2,000 brands"
    yield Line(
        f"{question}, against a tenth of each",
        f"{ratio:.2f}×",
        "at most 12×",
        ratio <= 12,
        detail,
    )
    yield under(
        1500,
        "memory of that run",
        whole,
        f"a tenth takes {tenth.peak_megabytes:.0f} MB",
    )


ROWS: dict[str, Callable[[Bench], Iterator[Line]]] = {
    row.__name__: row for row in (tesseract, neural, jobs, cache, memory, scale)
}
