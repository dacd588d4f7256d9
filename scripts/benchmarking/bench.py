"""The program and the photos under test."""

import csv
import itertools
from dataclasses import dataclass, field, replace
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
            value = {row["metric"]: row["value"] for row in csv.DictReader(file)}.get(
                name
            )
        return float(value) if value else None

    def accuracy(self) -> str:
        """So that speed bought with accuracy shows."""
        rates = {
            "read rate": self.metric("read_rate"),
            "wrong claims": self.metric("wrong_claim_rate"),
        }
        return (
            ", ".join(
                f"{name} {rate:.1%}" for name, rate in rates.items() if rate is not None
            )
            or "no labels"
        )


@dataclass
class Bench:
    binary: Path
    dataset: Path
    models: Path | None
    peers: Path
    scratch: Path
    older_binary: Path | None = None
    garments: Path | None = None
    sales: Path | None = None
    _numbers: "itertools.count[int]" = field(default_factory=itertools.count)
    _first_runs: dict[tuple[Path, str], Run] = field(default_factory=dict)

    def photos(self, dataset: Path | None = None) -> list[Path]:
        dataset = dataset or self.dataset
        labels = dataset / "labels.csv" if dataset.is_dir() else dataset
        with labels.open(newline="", encoding="utf-8-sig") as file:
            cells = [row["image"] for row in csv.DictReader(file) if row.get("image")]
        if not cells:
            raise BenchmarkError(f"{labels} names no photos in an image column")
        return [labels.parent / name for cell in cells for name in cell.split("|")]

    def older(self) -> "Bench":
        """The same bench with the older build."""
        if self.older_binary is None:
            raise BenchmarkError("this row needs an older build. Name it with --older.")
        return replace(self, binary=self.older_binary)

    def each_garment_photo(self) -> Path:
        """A dataset in which every photo of the garments is a sample of its own."""
        if self.garments is None:
            raise BenchmarkError(
                "this row needs photos of garments. Name their dataset with --garments."
            )
        labels = self.new_path("labels.csv")
        with labels.open("w", newline="", encoding="utf-8") as file:
            csv.writer(file).writerows(
                [("id", "image"), *enumerate(self.photos(self.garments))]
            )
        return labels

    def text_dataset(self, samples: int) -> Path:
        """Synthetic transcripts, with five comps for each and a brand for every fifty."""
        dataset = self.new_path("text")
        sizes = [
            f"--count={samples}",
            f"--comps={samples * 5}",
            f"--brands={samples // 50}",
        ]
        measure(
            [
                self.binary,
                "dataset",
                "generate",
                "--text",
                *sizes,
                "--seed=1",
                "--out",
                dataset,
            ]
        )
        return dataset

    def new_path(self, name: str) -> Path:
        return self.scratch / f"{next(self._numbers)}-{name}"

    def run(
        self,
        dataset: Path,
        engine: str,
        cache: Path,
        *flags: str | Path,
        jobs: int = 2,
        image_model: str = "none",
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
        # Version 1.0.0 knows no such name, and has no image model by default.
        if self.binary != self.older_binary:
            command += ["--garment-model", image_model]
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
        if (self.binary, engine) not in self._first_runs:
            self._first_runs[self.binary, engine] = self.run(
                self.dataset, engine, self.cache_of(engine)
            )
        return self._first_runs[self.binary, engine]

    def cache_of(self, engine: str) -> Path:
        return self.scratch / f"cache-{engine}-{self.binary == self.older_binary}"
