"""usage: fit.py BOXES.jsonl WEIGHTS.swift < CHAINS. Fits the line finder's weights to another reader's lines."""

import json
import math
import sys
from pathlib import Path

from sklearn.linear_model import LogisticRegression  # type: ignore[import-untyped]
from sklearn.metrics import roc_auc_score  # type: ignore[import-untyped]

Corners = list[list[float]]

# A chain is text if it lies in a line, is about as high as its letters and runs the same way.
HEIGHT_SHARES = (0.35, 1.3)
LARGEST_TURN = math.radians(15)
TEMPLATE = """\
/// The logistic regression on `TextSigns`; scripts/fit-line-finder writes this file.
enum TextWeights {{
  static let bias = {bias:.2f}
  static let values = [
    {values},
  ]
}}
"""


def is_part_of(line: Corners, x: float, y: float, height: float, angle: float) -> bool:
    (left, top), (right_x, right_y), _, bottom_left = line
    direction = math.atan2(right_y - top, right_x - left)
    along = (x - left) * math.cos(direction) + (y - top) * math.sin(direction)
    down = (y - top) * math.cos(direction) - (x - left) * math.sin(direction)
    line_height = math.dist(line[0], bottom_left)
    return (
        0 < along < math.dist(line[0], line[1])
        and 0 < down < line_height
        and HEIGHT_SHARES[0] < height / line_height < HEIGHT_SHARES[1]
        and abs(math.sin(angle - direction)) < math.sin(LARGEST_TURN)
    )


def main() -> None:
    observations = map(json.loads, Path(sys.argv[1]).read_text().splitlines())
    lines: dict[str, list[Corners]] = {
        photo["id"]: [line["corners"] for line in photo["lines"]]
        for photo in observations
    }

    signs: list[list[float]] = []
    present_scores: list[float] = []
    is_text: list[bool] = []
    for row in sys.stdin:
        photo, *numbers = row.split("\t")
        name = Path(photo).stem
        if name not in lines:
            sys.exit(f'{sys.argv[1]} has no observation with the id "{name}".')
        x, y, height, angle, score, *values = map(float, numbers)
        signs.append(values)
        present_scores.append(score)
        is_text.append(
            any(is_part_of(line, x, y, height, angle) for line in lines[name])
        )

    fit = LogisticRegression(max_iter=1000).fit(signs, is_text)
    weights = ", ".join(f"{weight:.2f}" for weight in fit.coef_[0])
    Path(sys.argv[2]).write_text(
        TEMPLATE.format(bias=fit.intercept_[0], values=weights)
    )
    before = roc_auc_score(is_text, present_scores)
    after = roc_auc_score(is_text, fit.decision_function(signs))
    print(
        f"{sum(is_text)} of {len(is_text)} chains are text. AUROC: {before:.3f} before, {after:.3f} now."
    )


main()
