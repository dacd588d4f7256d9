"""The rows of the benchmark's table: each function measures one question."""

import json
from collections.abc import Callable, Iterator
from pathlib import Path

from . import growth, labelling, older, peers, sales
from .bench import Bench
from .lines import Line, at_least, at_most, times, under
from .measure import Cost, measure, median

ENGINES = ("tesseract", "neural")
REPEATS_OF_SHORT_RUNS = 5
LARGE_PHOTOS = 12
EMPTY_PHOTOS = 6


def against_peer(
    bench: Bench, engine: str, name: str, peer: Cost, target: float
) -> Line:
    run = bench.first_run(engine)
    detail = f"{times(run.cost)} against {times(peer)}; {len(bench.photos()) / run.cost.seconds:.1f} photos/s"
    detail += f"; {run.accuracy()}"
    return at_least(
        target,
        f"`{engine}` engine against {name}",
        peer.seconds / run.cost.seconds,
        detail,
    )


def tesseract(bench: Bench) -> Iterator[Line]:
    peer = peers.tesseract(bench.photos(), bench.scratch)
    yield against_peer(bench, "tesseract", "`tesseract --psm 11`", peer, target=3)


def neural(bench: Bench) -> Iterator[Line]:
    # Fails at once if the engine is missing, before the slow peer has run.
    bench.first_run("neural")
    peer = peers.rapidocr(
        bench.photos(), bench.scratch, peers.python_with_peers(bench.peers)
    )
    yield against_peer(bench, "neural", "RapidOCR", peer, target=5)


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
        catalog = bench.new_path("catalog.csv")
        config = bench.new_path("config.json")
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


def large_photos(bench: Bench) -> tuple[Path, int]:
    """A dataset of some of the photos at 12 megapixels, and their number."""
    photos = bench.photos()
    folder = bench.new_path("large")
    chosen = photos[:: max(1, len(photos) // LARGE_PHOTOS)][:LARGE_PHOTOS]
    measure(
        [
            peers.python_with_peers(bench.peers),
            peers.HERE / "enlarge_photos.py",
            folder,
            *chosen,
        ]
    )
    return folder, len(chosen)


def memory(bench: Bench) -> Iterator[Line]:
    folder, count = large_photos(bench)
    for engine in ENGINES:
        cost = bench.run(folder, engine, bench.new_path("cache")).cost
        detail = f"{count} photos of 12 megapixels in {times(cost)}"
        yield under(400, f"memory of a worker, `{engine}`", cost, detail)


def empty(bench: Bench) -> Iterator[Line]:
    def seconds_each(dataset: Path, count: int, engine: str) -> float:
        return (
            bench.run(dataset, engine, bench.new_path("cache"), jobs=1).cost.cpu_seconds
            / count
        )

    tags, count = large_photos(bench)
    tag_seconds = {engine: seconds_each(tags, count, engine) for engine in ENGINES}
    for kind in ("black", "blank", "noisy"):
        folder = bench.new_path(kind)
        measure(
            [
                peers.python_with_peers(bench.peers),
                peers.HERE / "make_empty_photos.py",
                folder,
                kind,
                str(EMPTY_PHOTOS),
            ]
        )
        for engine, tag in tag_seconds.items():
            seconds = seconds_each(folder, EMPTY_PHOTOS, engine)
            detail = f"{seconds:.2f} s CPU against {tag:.2f}, both of 12 megapixels"
            yield at_most(
                4, f"a {kind} photo against a tag, `{engine}`", seconds / tag, detail
            )


def garment_model(bench: Bench) -> Iterator[Line]:
    dataset = bench.each_garment_photo() if bench.garments else bench.dataset
    photos = bench.photos(dataset)
    readings = bench.new_path("cache")
    bench.run(dataset, "tesseract", readings)
    own = bench.run(dataset, "tesseract", readings, image_model="siglip2").cost
    peer = peers.pytorch(photos, bench.scratch, bench.peers)
    detail = f"{len(photos)} photos whose text is in the cache: {times(own)} against {times(peer)}"
    yield at_least(
        2, "the image model against PyTorch", peer.seconds / own.seconds, detail
    )
    yield under(1000, "memory of a worker, with the image model", own, "the same run")


def scale(bench: Bench) -> Iterator[Line]:
    def cost_of(samples: int, repeats: int) -> Cost:
        dataset = bench.text_dataset(samples)
        return median(
            [
                bench.run(dataset, "tesseract", bench.new_path("cache")).cost
                for _ in range(repeats)
            ]
        )

    tenth = cost_of(10_000, repeats=3)
    whole = cost_of(100_000, repeats=1)
    ratio = whole.seconds / tenth.seconds
    detail = f"{times(whole)} against {times(tenth)}"
    question = "100,000 text samples and 500,000 comps of 2,000 brands"
    yield at_most(12, f"{question}, against a tenth of each", ratio, detail)
    yield under(
        1500,
        "memory of that run",
        whole,
        f"a tenth takes {tenth.peak_megabytes:.0f} MB",
    )


OWN_ROWS = (
    tesseract,
    neural,
    jobs,
    cache,
    memory,
    empty,
    garment_model,
    scale,
    growth.growth,
    labelling.labelling,
    sales.back_test,
    sales.tune,
)
OLDER_ROWS = (
    older.older_tesseract,
    older.older_neural,
    older.older_garments,
    older.older_text,
)
ROWS: dict[str, Callable[[Bench], Iterator[Line]]] = {
    row.__name__.replace("_", "-"): row for row in (*OWN_ROWS, *OLDER_ROWS)
}
