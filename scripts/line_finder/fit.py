"""usage: fit.py BOXES.jsonl WEIGHTS.swift < CHAINS. Fits the line finder's weights to another reader's lines."""

import csv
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
# Every other column of the table of chains is a feature.
NOT_FEATURES = ("photo", "x", "y", "height", "angle", "score")
TEMPLATE = """\
// Written by scripts/fit-line-finder, from {chain_count} chains in {photo_count} photos.
extension ChainFeature {{
  static let intercept = {intercept:.2f}

  var weight: Double {{
    switch self {{
{cases}
    }}
  }}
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

    table = csv.DictReader(sys.stdin, delimiter="\t", quoting=csv.QUOTE_NONE)
    chains = list(table)
    names = [name for name in table.fieldnames or [] if name not in NOT_FEATURES]
    features = [[float(chain[name]) for name in names] for chain in chains]
    is_text: list[bool] = []
    for chain in chains:
        photo = Path(chain["photo"]).stem
        if photo not in lines:
            sys.exit(f'{sys.argv[1]} has no observation with the id "{photo}".')
        box = [float(chain[column]) for column in ("x", "y", "height", "angle")]
        is_text.append(any(is_part_of(line, *box) for line in lines[photo]))

    fit = LogisticRegression(max_iter=1000).fit(features, is_text)
    cases = "\n".join(
        f"    case .{name}: {weight:.2f}"
        for name, weight in zip(names, fit.coef_[0], strict=True)
    )
    Path(sys.argv[2]).write_text(
        TEMPLATE.format(
            chain_count=len(chains),
            photo_count=len({chain["photo"] for chain in chains}),
            intercept=fit.intercept_[0],
            cases=cases,
        )
    )
    before = roc_auc_score(is_text, [float(chain["score"]) for chain in chains])
    after = roc_auc_score(is_text, fit.decision_function(features))
    print(
        f"{sum(is_text)} of {len(is_text)} chains are text. AUROC: {before:.3f} before, {after:.3f} now."
    )


main()
