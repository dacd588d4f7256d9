"""The program and the photos under test."""

import csv
import itertools
from dataclasses import dataclass, field
from pathlib import Path

from .measure import BenchmarkError, Cost, measure


@dataclass(frozen=True)
class Run:
    """One `tagbench run`, from its start to its last report."""

    cost: Cost
    folder: Path

    def metric(self, name: str) -> float | None:
        with (self.folder / "metrics.csv").open(
            newline="", encoding="utf-8-sig"
        ) as file:
            value = {row["metric"]: row["value"] for row in csv.DictReader(file)}[name]
        return float(value) if value else None


@dataclass
class Bench:
    binary: Path
    dataset: Path
    models: Path | None
    peers: Path
    scratch: Path
    _numbers: "itertools.count[int]" = field(default_factory=itertools.count)
    _first_runs: dict[str, Run] = field(default_factory=dict)

    def photos(self) -> list[Path]:
        labels = self.dataset / "labels.csv" if self.dataset.is_dir() else self.dataset
        with labels.open(newline="", encoding="utf-8-sig") as file:
            photos = [
                labels.parent / row["image"]
                for row in csv.DictReader(file)
                if row.get("image")
            ]
        if not photos:
            raise BenchmarkError(f"{labels} names no photos in an image column")
        return photos

    def new_path(self, name: str) -> Path:
        return self.scratch / f"{next(self._numbers)}-{name}"

    def run(
        self, dataset: Path, engine: str, cache: Path, *flags: str | Path, jobs: int = 2
    ) -> Run:
        out = self.new_path("run")
        command: list[str | Path] = [
            self.binary,
            "run",
            dataset,
            "--out",
            out,
            "--engine",
            engine,
        ]
        if engine == "neural" and self.models:
            command += ["--models", self.models]
        run = Run(
            measure([*command, "--cache", cache, "--jobs", str(jobs), *flags]), out
        )
        if run.metric("error_rate"):
            raise BenchmarkError(
                f"{dataset} has photos that cannot be read, which would flatter the times"
            )
        return run

    def first_run(self, engine: str) -> Run:
        """Two jobs and an empty cache, which it fills; made once and shared by the rows."""
        if engine not in self._first_runs:
            self._first_runs[engine] = self.run(
                self.dataset, engine, self.cache_of(engine)
            )
        return self._first_runs[engine]

    def cache_of(self, engine: str) -> Path:
        return self.scratch / f"cache-{engine}"
