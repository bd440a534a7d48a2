"""The numbered deals that ship: made once, and loaded at every start."""

import json
import logging
from collections import Counter
from contextlib import suppress
from itertools import count
from pathlib import Path

import seeds
from curation.importing import carry_out, plan
from curation.rows import deal_of, row_of
from curation.sheets import read_rows, write_json_lines
from deals.models import DIFFICULTIES, Deal, DealQuerySet, Unchangeable
from deals.numbered import numbered_deals
from deals.solving import deal_as_wished
from games.appraisal import Effort, Wish
from games.careful import play_carefully
from games.catalog import GAMES
from games.difficulty import Difficulty
from games.game import Game
from games.solvers import Budget

SHIPPED = Path(seeds.__file__).parent
OF_EACH_DIFFICULTY = 10
EFFORT = Effort(Budget(nodes=1_000_000, seconds=None), Budget(nodes=6_000_000, seconds=None))

logger = logging.getLogger(__name__)


def load_seeds(folder: Path = SHIPPED) -> int:
    """Add the numbers that are missing. One that is there is the admin's, and is left alone,
    except that it gains `fair` and `chance` if it has none."""
    added = 0
    for path in filter(Path.exists, (folder / f"{slug}.jsonl" for slug in GAMES)):
        content = path.read_bytes()
        shipped = range(1, len(content.splitlines()) + 1)  # line N holds number N
        numbered = numbered_deals(GAMES[path.stem]).filter(number__lte=len(shipped))
        _add_fairness(numbered.filter(fair=None), content)
        if not (missing := set(shipped).difference(numbered.values_list("number", flat=True))):
            continue
        steps = plan([row for row in read_rows(content) if row.number in missing], trusted=True)
        for step in (step for step in steps if step.fault):
            logger.error("%s, line %s, is skipped: %s", path.name, step.row.number, step.fault)
        with suppress(Unchangeable):  # another start is loading them
            added += len(carry_out([step for step in steps if not step.fault]))
    return added


def make_seeds(game: Game, folder: Path = SHIPPED, of_each: int = OF_EACH_DIFFICULTY) -> int:
    """Top up a game's file, easy deals first. Its rows stay: their numbers are published."""
    path = folder / f"{game.slug}.jsonl"
    kept = _deals_in(path) if path.exists() else []
    fresh: list[Deal] = []
    for seed in (f"numbered-{number}" for number in count(1)):
        held = Counter(deal.difficulty for deal in kept + fresh)
        if not (wanted := [difficulty for difficulty in Difficulty if held[difficulty] < of_each]):
            break
        is_new = all(deal.seed != seed for deal in kept)
        if is_new and (deal := deal_as_wished(game, seed, EFFORT, Wish(wanted))):
            fresh.append(_tried(deal))
    fresh.sort(key=_easiest_first)
    for number, deal in enumerate(fresh, start=len(kept) + 1):
        deal.number = number
    path.write_bytes(write_json_lines(map(row_of, kept + fresh)))
    return len(fresh)


def retry_seeds(game: Game, folder: Path = SHIPPED) -> int:
    """Write `fair` and `chance` afresh in a game's file. Returns how many deals are fair."""
    path = folder / f"{game.slug}.jsonl"
    deals = list(map(_tried, _deals_in(path)))
    path.write_bytes(write_json_lines(map(row_of, deals)))
    return sum(bool(deal.fair) for deal in deals)


def _deals_in(path: Path) -> list[Deal]:
    return [deal_of(row.cells) for row in read_rows(path.read_bytes())]


def _tried(deal: Deal) -> Deal:
    deal.fair, _, deal.chance = play_carefully(deal.rules, deal.opening)
    return deal


def _add_fairness(untried: DealQuerySet, content: bytes) -> None:
    """It spares an upgraded installation the careful player's work on every shipped deal."""
    decks = set(untried.values_list("deck", flat=True))
    for row in map(json.loads, content.splitlines() if decks else []):
        if row["deck"] in decks and row.get("fair") is not None:
            untried.filter(deck=row["deck"]).update(fair=row["fair"], chance=row["chance"])


def _easiest_first(deal: Deal) -> tuple[int, float]:
    return list(DIFFICULTIES).index(deal.difficulty), -(deal.quick_wins or 0)
