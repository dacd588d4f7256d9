"""Labelled garments as the pipeline sees them: each photo's text, and its cosines with some names."""

import csv
import json
import re
import subprocess
import unicodedata
from collections.abc import Iterator
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

import numpy as np

from garment_model.embedding import Embedder, Floats
from garment_model.head import Head

Json = dict[str, Any]

# As Pipeline.nearestBrandCount.
NEAREST_NAMES = 10


def folded(name: str) -> str:
    return re.sub(r"[^a-z0-9]", "", unicodedata.normalize("NFKD", name.lower()))


@dataclass
class Garment:
    id: str
    # The right names; none if no brand shows.
    brands: list[str]
    transcripts: list[Json]
    embeddings: list[Floats] = field(default_factory=list)

    def is_called(self, name: str) -> bool:
        return folded(name) in map(folded, self.brands)


def right_names(label: str) -> list[str]:
    return [] if label == "none" else label.split("|")


def completed(transcript: Json) -> Json:
    """The transcript with the empty lists that a record leaves out."""
    empty: Json = {"characterConfidences": [], "alternatives": []}
    return transcript | {"lines": [empty | line for line in transcript["lines"]]}


def photographed(labels: Path, run: Path, embedder: Embedder) -> Iterator[Garment]:
    """The rows of a labels file that have a brand's label, with what a run read in their photos."""
    with (run / "records.jsonl").open() as lines:
        records = {record["id"]: record for record in map(json.loads, lines)}
    with labels.open(newline="") as file:
        rows = [row for row in csv.DictReader(file) if row["brand"]]
    for row in rows:
        # A run leaves the holdout out, and so the fit does.
        if (record := records.get(row["id"])) is None:
            continue
        photos = record.get("photos") or [{"name": row["image"], **record}]
        read = [photo for photo in photos if "transcript" in photo]
        yield Garment(
            row["id"],
            right_names(row["brand"]),
            [completed(photo["transcript"]) for photo in read],
            list(embedder.photos(labels.parent / photo["name"] for photo in read)),
        )


def typed(wordings: Path) -> Iterator[Garment]:
    """The brand section of the tests' wordings, which has the cues that few real photos show."""
    section = wordings.read_text().split("[brand]\n")[1].split("\n[")[0]
    for wording in section.splitlines():
        text, label = wording.split(" => ")
        lines = [{"text": line, "confidence": 1} for line in text.split("\\n")]
        transcript = completed({"lines": lines, "isTyped": True})
        yield Garment(text, right_names(label), [transcript])


class Pipeline:
    """The program fitting-brands, given the cosines that a run would give it."""

    def __init__(self, program: Path, embedder: Embedder) -> None:
        self.process = subprocess.Popen(
            [program], stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True
        )
        self.embedder = embedder
        self.head = Head.committed()
        self.names = embedder.built_in_brands
        self.vectors = embedder.brands(self.names)

    def lists(self, garment: Garment) -> bool:
        return any(map(garment.is_called, self.names))

    def identify(self, garment: Garment, *, is_listed: bool = True) -> Json:
        """The pipeline's reply. Unless `is_listed`, the garment's brand is taken out of the catalog."""
        photos: list[Json] = [
            {"transcript": transcript} for transcript in garment.transcripts
        ]
        request = {"photos": photos, "without": [] if is_listed else garment.brands}
        if not garment.embeddings:
            return self.ask(request)
        whole_views = self.head.whole_view(np.array(garment.embeddings)).tolist()
        for photo, whole_view in zip(photos, whole_views, strict=True):
            photo["wholeView"] = whole_view
        suggested = self.ask(request)["namesToCompare"]
        hidden = {
            name for name in self.names if not is_listed and garment.is_called(name)
        }
        for photo, embedding in zip(photos, garment.embeddings, strict=True):
            ranked = (
                self.names[index] for index in (-self.vectors @ embedding).argsort()
            )
            nearest = [name for name in ranked if name not in hidden][:NEAREST_NAMES]
            names = nearest + suggested
            cosines = (self.embedder.brands(names) @ embedding).tolist()
            photo.update(
                brandSimilarities=dict(zip(names, cosines, strict=True)),
                visualModel="siglip2",
            )
        return self.ask(request)

    def ask(self, request: Json) -> Json:
        assert self.process.stdin and self.process.stdout
        print(json.dumps(request), file=self.process.stdin, flush=True)
        reply: Json = json.loads(self.process.stdout.readline())
        return reply
