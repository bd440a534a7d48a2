"""What is written and measured about a game. It is in games/texts, a file for each slug.

A translation is a file of the same name in a folder for its language, with only the words.
A rule, a tip or an answer may quote one of the game's `_figures` by its name, as in `{stock}`.
"""

import tomllib
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from functools import cache
from importlib.resources import files
from typing import Any, NamedTuple, TypedDict

from games.difficulty import Scale
from games.game import Game
from games.language import thousands_mark
from games.parameters import parameters_of
from games.survey import Survey
from games.table import STOCK, Pile


class Question(TypedDict):
    question: str
    answer: str


class Tip(NamedTuple):
    heading: str
    text: str


@dataclass(frozen=True)
class Guide:
    name: str
    summary: str
    rules: list[str]
    tips: list[str]  # the texts of `advice`, each of which can stand without its heading
    questions: list[Question]
    survey: Survey  # as `pazienza survey` measured it
    scale: Scale  # as `pazienza calibrate` measured it
    odds: Sequence[float] = ()  # as `pazienza calibrate --odds` fitted them
    advice: Mapping[str, Tip] = field(default_factory=dict)  # by a subject that is not translated

    @property
    def tip_headings(self) -> list[str]:
        return [tip.heading for tip in self.advice.values()]


@cache
def guide_to(game: Game, language: str = "en") -> Guide:
    """Whatever is not translated stays in English."""
    text: dict[str, Any] = {"name": game.name}
    for folder in (files("games") / "texts", files("games") / "texts" / language):
        if (file := folder / f"{game.slug}.toml").is_file():
            text |= tomllib.loads(file.read_text("utf-8"))
    survey, mark = Survey(**text["survey"]), thousands_mark(language)
    figures = {name: f"{n:,}".replace(",", mark) for name, n in _figures(game, survey).items()}
    advice = {
        subject: Tip(tip["heading"], tip["text"].format_map(figures))
        for subject, tip in text["tips"].items()
    }
    return Guide(
        name=text["name"],
        summary=text["summary"],
        rules=[rule.format_map(figures) for rule in text["rules"]],
        tips=[tip.text for tip in advice.values()],
        questions=[
            Question(question=entry["question"], answer=entry["answer"].format_map(figures))
            for entry in text["questions"]
        ],
        survey=survey,
        scale=Scale(**text["scale"]),
        odds=text.get("odds", ()),
        advice=advice,
    )


def _figures(game: Game, survey: Survey) -> dict[str, int]:
    """Counts of the opening table and of the survey."""
    piles = game.lay_out(game.ordered_deck)
    stock = len(piles.get(STOCK, Pile()).cards)
    figures = {
        "cards": len(game.ordered_deck),
        "tableau": sum(len(piles[name].cards) for name in game.tableau),
        "hidden": sum(piles[name].hidden for name in game.tableau),
        "stock": stock,
        "chains": stock + 1,  # in golf: one from the first card of the waste, and one for each draw
        "deals": survey.deals,
        "winnable": survey.winnable,
        "percent": round(100 * survey.share),
    }
    if passes := parameters_of(game).passes:
        figures["passes"] = passes
    return figures
