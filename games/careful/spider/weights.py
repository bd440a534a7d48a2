"""What each feature of a table adds to the log-odds of a win, in thousandths.

`python -m benchmarks.train_spider` writes them. They are learned with two suits and serve for any:
with one, a quick game is lost too seldom to teach more, and with four it is won too seldom.

A line of the file is a feature's number, and then its weight in each stage (see `appraiser`).
"""

import json
from array import array
from collections.abc import MutableSequence
from functools import cache
from pathlib import Path

Weights = MutableSequence[float]  # an array of doubles

LEARNED = Path(__file__).with_name("weights.jsonl")
FEATURES = 17 * 256
STAGES = 11
UNIT = 1000


def no_weights() -> Weights:
    return array("d", [0]) * (FEATURES * STAGES)


@cache
def learned_weights() -> Weights:
    return load_weights(LEARNED)


def load_weights(path: Path) -> Weights:
    weights = no_weights()
    for feature, *row in map(json.loads, path.read_text(encoding="ascii").splitlines()):
        weights[feature * STAGES : (feature + 1) * STAGES] = array("d", row)
    return weights


def save_weights(path: Path, weights: Weights) -> None:
    """As whole numbers, whose sums are the same on every machine."""
    with path.open("w", encoding="ascii") as file:
        for feature in range(FEATURES):
            row = [round(weight) for weight in weights[feature * STAGES : (feature + 1) * STAGES]]
            if any(row):
                print(json.dumps([feature, *row], separators=(",", ":")), file=file)
