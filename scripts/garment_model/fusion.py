"""Fits the two logistic regressions that weigh a brand, and measures them by cross-validation by brand."""

import argparse
import zlib
from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path

import numpy as np
from numpy.typing import NDArray
from sklearn.linear_model import LogisticRegression  # type: ignore[import-untyped]

from garment_model.embedding import ROOT, Embedder
from garment_model.garments import Garment, Pipeline, folded, photographed, typed

WEIGHTS = ROOT / "Sources/TagPipeline/Brands/Fusion/BrandModel+Weights.swift"
WORDINGS = ROOT / "Tests/TagPipelineTests/Fixtures/wordings.txt"
FOLDS = 5
# Each feature of BrandFeature.swift that a model has, with the scale that it is divided by, so that
# the L2 penalty treats them alike.
FEATURES = {
    "text": {
        "markedAsName": 1,
        "onAnotherPhoto": 1,
        "onTag": 1,
        "labelSized": 1,
        "prominent": 1,
        "outOfPlace": 1,
        "unlikeName": 1,
        "mayBeFragment": 1,
        "doubtfulLetters": 0.2,
        "printSized": 0.5,
        "hasPicture": 1,
        "pictureLift": 0.5,
    },
    "picture": {"pictureLift": 0.2, "pictureLead": 0.2, "textEcho": 0.5},
}
# The strength of the L2 penalty.
REGULARISATION = 0.5


@dataclass
class Example:
    """A name that the pipeline weighed."""

    source: str
    features: dict[str, float]
    is_right: bool
    # The garment's brand, or its id if it shows none. All of a group is on one side of a split.
    group: str


def views(garment: Garment) -> Iterator[Garment]:
    """All its photos and, since a shopper takes one, each alone; with the picture and without."""
    photos = range(len(garment.transcripts))
    choices = [slice(None)]
    if len(photos) > 1:
        choices += [slice(photo, photo + 1) for photo in photos]
    for choice in choices:
        transcripts = garment.transcripts[choice]
        yield Garment(garment.id, garment.brands, transcripts)
        if embeddings := garment.embeddings[choice]:
            yield Garment(garment.id, garment.brands, transcripts, embeddings)


def examples(garment: Garment, pipeline: Pipeline) -> Iterator[Example]:
    """The candidates of each of its views, with its brand in the catalog and out of it."""
    group = folded(garment.brands[0] if garment.brands else garment.id)
    for is_listed in [True, False] if pipeline.lists(garment) else [True]:
        for view in views(garment):
            for candidate in pipeline.identify(view, is_listed=is_listed)["candidates"]:
                is_right = garment.is_called(candidate["name"])
                yield Example(
                    candidate["source"], candidate["features"], is_right, group
                )


def matrix(rows: list[Example], scales: dict[str, float]) -> NDArray[np.float64]:
    return np.array(
        [
            [row.features.get(name, 0) / scale for name, scale in scales.items()]
            for row in rows
        ]
    )


def fit(rows: list[Example], scales: dict[str, float]) -> LogisticRegression:
    # A brand with many photos counts for more, but not so much that the fit is to that brand alone.
    counts = Counter(row.group for row in rows)
    weights = [counts[row.group] ** -0.5 for row in rows]
    model = LogisticRegression(C=1 / REGULARISATION, max_iter=1000)
    return model.fit(matrix(rows, scales), [row.is_right for row in rows], weights)


def report(source: str, rows: list[Example], scales: dict[str, float]) -> None:
    folds = np.array([zlib.crc32(row.group.encode()) % FOLDS for row in rows])
    probabilities = np.zeros(len(rows))
    for fold in set(folds):
        model = fit(
            [row for row, own in zip(rows, folds, strict=True) if own != fold], scales
        )
        probabilities[folds == fold] = model.predict_proba(
            matrix(rows, scales)[folds == fold]
        )[:, 1]
    right = np.array([row.is_right for row in rows])
    print(
        f"{source}: {right.sum()} of {len(rows)} candidates are right. On brands that were not fitted on:"
    )
    for threshold in (0.4, 0.5, 0.6, 0.7, 0.8):
        taken = probabilities >= threshold
        print(
            f"  from {threshold}, {(taken & right).sum()} right and {(taken & ~right).sum()} wrong"
        )


def declaration(
    source: str, model: LogisticRegression, scales: dict[str, float]
) -> str:
    weights = "".join(
        f"      .{name}: {weight / scale:.2f},\n"
        for (name, scale), weight in zip(scales.items(), model.coef_[0], strict=True)
    )
    return f"  static let {source} = BrandModel(\n    intercept: {model.intercept_[0]:.2f},\n    weights: [\n{weights}    ])\n"


def main() -> None:
    parser = argparse.ArgumentParser(prog="fit-brand-fusion", description=__doc__)
    parser.add_argument(
        "--embed", type=Path, required=True, help="the program fitting-embed"
    )
    parser.add_argument(
        "--brands", type=Path, required=True, help="the program fitting-brands"
    )
    parser.add_argument(
        "--cache",
        type=Path,
        required=True,
        help="where embeddings are kept between fits",
    )
    parser.add_argument(
        "--run",
        type=Path,
        nargs=2,
        action="append",
        required=True,
        metavar=("LABELS", "RUN"),
    )
    options = parser.parse_args()
    embedder = Embedder(options.embed, options.cache)
    pipeline = Pipeline(options.brands, embedder)
    garments = [
        garment
        for labels, run in options.run
        for garment in photographed(labels, run, embedder)
    ]
    rows = [
        row
        for garment in [*garments, *typed(WORDINGS)]
        for row in examples(garment, pipeline)
    ]

    declarations = []
    for source, scales in FEATURES.items():
        own = [row for row in rows if row.source == source]
        report(source, own, scales)
        declarations.append(declaration(source, fit(own, scales), scales))
    WEIGHTS.write_text(
        "// Written by scripts/fit-brand-fusion.\nextension BrandModel {\n"
        + "\n".join(declarations)
        + "}\n"
    )


main()
