"""Converts between tagbench's files and the examples', for scripts/check-library.

usage: library_check.py inputs DATASET   writes comps.json, tags.json and camera.json here
       library_check.py answers RUN      prints a line a sample, as the examples do
"""

import csv
import json
import sys
from collections import defaultdict
from pathlib import Path
from typing import Any


def rows(path: Path) -> list[dict[str, str]]:
    with path.open(encoding="utf-8-sig", newline="") as file:
        return [
            {name: cell for name, cell in row.items() if cell}
            for row in csv.DictReader(file)
        ]


def write_inputs(dataset: Path) -> None:
    comps = [
        {**comp, "price": float(comp["price"]), "quantity": int(comp["quantity"])}
        for comp in rows(dataset / "comps.csv")
    ]
    Path("comps.json").write_text(json.dumps(comps))
    labels = rows(dataset / "labels.csv")
    tags = [{"text": "", **row, "item": row} for row in labels]
    Path("tags.json").write_text(json.dumps(tags))

    observations = dataset / "observations.jsonl"
    if not observations.exists():
        return
    photos: dict[str, list[Any]] = defaultdict(list)
    for line in observations.read_text().splitlines():
        photo = json.loads(line)
        photos[photo["id"]].append(photo)
    garments = [
        {
            "id": row["id"],
            # The garment is a label here, which the app does not know.
            "item": {name: row.get(name) for name in ("style", "condition")},
            "photos": photos[row["id"]],
        }
        for row in labels
    ]
    Path("camera.json").write_text(json.dumps(garments))


def print_answers(run: Path) -> None:
    for sample in rows(run / "samples.csv"):
        ends = [f"price_{end}" for end in ("low", "mid", "high")]
        prices = [str(float(sample[end])) for end in ends if end in sample]
        light = sample.get("light", "none")
        print(
            sample["id"],
            sample["score"],
            sample["band"],
            *(prices or ["unpriced"]),
            light,
        )


if __name__ == "__main__":
    {"inputs": write_inputs, "answers": print_answers}[sys.argv[1]](Path(sys.argv[2]))
