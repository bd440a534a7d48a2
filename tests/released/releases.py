"""Finds the releases, and holds today's data against theirs."""

import json
from pathlib import Path

import pytest

RELEASES = sorted(
    folder
    for folder in Path(__file__).parent.glob("*/")
    if folder.is_dir() and folder.name[0] != "_"
)
assert RELEASES

every_release = pytest.mark.parametrize("release", RELEASES, ids=lambda folder: folder.name)


def recorded(release, name):
    return json.loads((release / f"{name}.json").read_text())


def losses(old, new, place=""):
    """Where `new` lacks or changes something in `old`. Objects may gain fields."""
    if isinstance(old, dict) and isinstance(new, dict):
        return [
            loss
            for key in old
            for loss in (
                losses(old[key], new[key], f"{place}/{key}")
                if key in new
                else [f"{place}/{key} is gone"]
            )
        ]
    if isinstance(old, list) and isinstance(new, list) and len(old) == len(new):
        return losses(dict(enumerate(old)), dict(enumerate(new)), place)
    # To Python, True is 1.
    return [] if (type(old), old) == (type(new), new) else [f"{place} was {old!r}, and is {new!r}"]
