"""The garment head: a zero-shot logit for each prompt, with a fitted correction for each family."""

import json
from dataclasses import dataclass

import numpy as np
from scipy.optimize import minimize  # type: ignore[import-untyped]
from scipy.special import logsumexp, softmax  # type: ignore[import-untyped]

from garment_model.embedding import ROOT, Embedder, Floats

FILE = ROOT / "Sources/GarmentModel/Embedded/head.json"
# SigLIP 2's own logit scale, from cosines to log-odds.
SCALE = 112.7
FAMILIES = {
    "top": [
        "a t-shirt",
        "a shirt",
        "a blouse",
        "a tank top",
        "a sweater",
        "a sweatshirt",
        "a hoodie",
    ],
    "outerwear": ["a jacket", "a coat", "a blazer", "a cardigan"],
    "trousers": ["jeans", "pants", "leggings"],
    "shorts": ["shorts", "denim shorts"],
    "skirt": ["a skirt", "a mini skirt"],
    "dress": ["a dress"],
    "shoes": ["shoes", "sneakers", "boots", "sandals"],
    "hat": ["a hat", "a baseball cap"],
}
CLOSE_UPS = [
    "a close-up photo of a clothing label.",
    "a close-up photo of a care label.",
    "a close-up photo of fabric.",
    "a photo of a tape measure.",
    "a close-up photo of a size label inside a shoe.",
]
# A close-up shows some of the garment too, so this is added to the logits of its prompts.
CLOSE_UP_BIAS = 3.0
# The L2 penalty on the corrections. It keeps the head near the zero-shot one, whose prompts know more kinds
# of garment than the training photos show.
REGULARISATION = 0.003


@dataclass
class Head:
    # A row of weights for each prompt, by family.
    families: dict[str, Floats]
    close_ups: Floats

    @staticmethod
    def zero_shot(embedder: Embedder) -> "Head":
        """The head with nothing fitted."""
        families = {
            family: SCALE * embedder.texts(f"a photo of {kind}." for kind in kinds)
            for family, kinds in FAMILIES.items()
        }
        return Head(families, SCALE * embedder.texts(CLOSE_UPS))

    @staticmethod
    def committed() -> "Head":
        stored = json.loads(FILE.read_text())

        def rows(scores: list[dict[str, list[float]]]) -> Floats:
            return np.array([score["weights"] for score in scores], np.float32)

        families = {name: rows(scores) for name, scores in stored["families"].items()}
        return Head(families, rows(stored["closeUps"]))

    def log_odds(self, photos: Floats) -> Floats:
        """A row for each photo, and a column for each family."""
        return np.stack(
            [logsumexp(photos @ rows.T, axis=1) for rows in self.families.values()],
            axis=1,
        )

    def family(self, photos: Floats) -> list[str]:
        return [
            list(self.families)[index] for index in self.log_odds(photos).argmax(axis=1)
        ]

    def whole_view(self, photos: Floats) -> Floats:
        close_up = logsumexp(photos @ self.close_ups.T, axis=1) + CLOSE_UP_BIAS
        return np.asarray(
            1 / (1 + np.exp(close_up - logsumexp(self.log_odds(photos), axis=1)))
        )

    def fitted(self, photos: Floats, labels: list[str]) -> "Head":
        """This head with one correction added to all of a family's rows, by logistic regression."""
        start = self.log_odds(photos)
        one_hot = np.array(
            [[label == family for family in self.families] for label in labels]
        )
        shape = (len(self.families), photos.shape[1])

        def loss(flat: Floats) -> tuple[float, Floats]:
            corrections = flat.reshape(shape)
            probabilities = softmax(start + photos @ corrections.T, axis=1)
            value = (
                -np.log(probabilities[one_hot]).sum()
                + REGULARISATION * (flat @ flat) / 2
            )
            gradient = (
                probabilities - one_hot
            ).T @ photos + REGULARISATION * corrections
            return float(value), gradient.ravel()

        best = minimize(loss, np.zeros(shape).ravel(), jac=True, method="L-BFGS-B").x
        families = {
            family: rows + correction
            for (family, rows), correction in zip(
                self.families.items(), best.reshape(shape), strict=True
            )
        }
        return Head(families, self.close_ups)

    def write(self) -> None:
        def scores(rows: Floats, bias: float) -> list[dict[str, object]]:
            return [
                {"weights": [round(float(value), 2) for value in row], "bias": bias}
                for row in rows
            ]

        stored = {
            "families": {
                family: scores(rows, 0) for family, rows in self.families.items()
            },
            "closeUps": scores(self.close_ups, CLOSE_UP_BIAS),
        }
        FILE.write_text(
            json.dumps(stored, separators=(",", ":")).replace("},", "},\n") + "\n"
        )
