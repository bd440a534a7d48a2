"""What is written and measured about a game. It is in games/texts, a file for each slug."""

import tomllib
from dataclasses import dataclass
from functools import cache
from importlib.resources import files
from typing import TypedDict

from games.difficulty import Scale
from games.game import Game
from games.survey import Survey


class Question(TypedDict):
    question: str
    answer: str


@dataclass(frozen=True)
class Guide:
    summary: str
    rules: list[str]
    tips: list[str]
    questions: list[Question]
    survey: Survey  # as `pazienza survey` measured it
    scale: Scale  # as `pazienza calibrate` measured it


@cache
def guide_to(game: Game) -> Guide:
    text = tomllib.loads((files("games") / "texts" / f"{game.slug}.toml").read_text("utf-8"))
    return Guide(survey=Survey(**text.pop("survey")), scale=Scale(**text.pop("scale")), **text)
