"""Writes the embeddings of the built-in catalog's names and, given photos, fits the garment head."""

import argparse
import base64
from pathlib import Path

import numpy as np

from garment_model.embedding import ROOT, Embedder
from garment_model.head import Head

NAMES = ROOT / "Sources/GarmentModel/Embedded/names.txt"
PHOTOS_PER_CLASS = 30
FAMILY_OF_CLASS = {
    "t-shirt": "top",
    "shirt": "top",
    "longsleeve": "top",
    "outwear": "outerwear",
    "pants": "trousers",
}


def write_names(embedder: Embedder) -> None:
    """A line for each name: the name, a tab, and its embedding in 16-bit floats, in Base64."""
    names = embedder.built_in_brands
    with NAMES.open("w") as file:
        for name, vector in zip(names, embedder.brands(names), strict=True):
            rounded = vector.astype(np.float16)
            print(
                name, base64.b64encode(rounded.tobytes()).decode(), sep="\t", file=file
            )


def families(photos: list[Path]) -> list[str]:
    return [FAMILY_OF_CLASS.get(path.parent.name, path.parent.name) for path in photos]


def fit_head(embedder: Embedder, folder: Path) -> None:
    train = [
        photo
        for kind in sorted(folder.glob("train/*"))
        for photo in sorted(kind.glob("*.jpg"))[:PHOTOS_PER_CLASS]
    ]
    validation = sorted(folder.glob("validation/*/*.jpg"))
    if not train or not validation:
        raise SystemExit(
            f"error: {folder} must hold train/CLASS/*.jpg and validation/CLASS/*.jpg"
        )

    zero_shot = Head.zero_shot(embedder)
    zero_shot.fitted(embedder.photos(train), families(train)).write()
    for title, head in [
        ("With nothing fitted", zero_shot),
        ("As written", Head.committed()),
    ]:
        answers = head.family(embedder.photos(validation))
        right = sum(map(str.__eq__, answers, families(validation)))
        print(
            f"{title}, the family is right for {right} of {len(validation)} validation photos."
        )


def main() -> None:
    parser = argparse.ArgumentParser(prog="fit-garment-model", description=__doc__)
    parser.add_argument(
        "--embed", type=Path, required=True, help="the program fitting-embed"
    )
    parser.add_argument(
        "--cache",
        type=Path,
        required=True,
        help="where embeddings are kept between fits",
    )
    parser.add_argument(
        "--photos", type=Path, help="holds train/CLASS/ and validation/CLASS/"
    )
    options = parser.parse_args()
    embedder = Embedder(options.embed, options.cache)
    write_names(embedder)
    if options.photos:
        fit_head(embedder, options.photos)


main()
