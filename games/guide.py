"""What is written and measured about a game. It is in games/texts, a file for each slug.

A translation is a file of the same name in a folder for its language, with only the words.
"""

import tomllib
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cache
from importlib.resources import files
from typing import Any, TypedDict

from games.difficulty import Scale
from games.game import Game
from games.survey import Survey


class Question(TypedDict):
    question: str
    answer: str


@dataclass(frozen=True)
class Guide:
    name: str
    summary: str
    rules: list[str]
    tips: list[str]
    questions: list[Question]
    survey: Survey  # as `pazienza survey` measured it
    scale: Scale  # as `pazienza calibrate` measured it
    odds: Sequence[float] = ()  # as `pazienza calibrate --odds` fitted them


@cache
def guide_to(game: Game, language: str = "en") -> Guide:
    """Whatever is not translated stays in English."""
    text: dict[str, Any] = {"name": game.name}
    for folder in (files("games") / "texts", files("games") / "texts" / language):
        if (file := folder / f"{game.slug}.toml").is_file():
            text |= tomllib.loads(file.read_text("utf-8"))
    return Guide(survey=Survey(**text.pop("survey")), scale=Scale(**text.pop("scale")), **text)
