"""The numbered deals that ship: made once, and loaded at every start."""

import logging
from collections import Counter
from contextlib import suppress
from itertools import count
from pathlib import Path

import seeds
from curation.importing import carry_out, plan
from curation.rows import deal_of, row_of
from curation.sheets import read_rows, write_json_lines
from deals.models import DIFFICULTIES, Deal, Unchangeable
from deals.numbered import numbered_deals
from deals.solving import solved_deal
from games.appraisal import Effort
from games.catalog import GAMES
from games.difficulty import Difficulty
from games.game import Game
from games.solvers import Budget

SHIPPED = Path(seeds.__file__).parent
OF_EACH_DIFFICULTY = 10
EFFORT = Effort(Budget(nodes=1_000_000, seconds=None), Budget(nodes=6_000_000, seconds=None))

logger = logging.getLogger(__name__)


def load_seeds(folder: Path = SHIPPED) -> int:
    """Add the numbers that are missing. One that is there is the admin's, and is left alone."""
    added = 0
    for path in filter(Path.exists, (folder / f"{slug}.jsonl" for slug in GAMES)):
        content = path.read_bytes()
        shipped = range(1, len(content.splitlines()) + 1)  # line N holds number N
        present = numbered_deals(GAMES[path.stem]).values_list("number", flat=True)
        if not (missing := set(shipped).difference(present)):
            continue
        steps = plan([row for row in read_rows(content) if row.number in missing])
        for step in (step for step in steps if step.fault):
            logger.error("%s, line %s, is skipped: %s", path.name, step.row.number, step.fault)
        with suppress(Unchangeable):  # another start is loading them
            added += len(carry_out([step for step in steps if not step.fault]))
    return added


def make_seeds(game: Game, folder: Path = SHIPPED, of_each: int = OF_EACH_DIFFICULTY) -> int:
    """Top up a game's file, easy deals first. Its rows stay: their numbers are published."""
    path = folder / f"{game.slug}.jsonl"
    kept = [deal_of(row.cells) for row in read_rows(path.read_bytes())] if path.exists() else []
    fresh: list[Deal] = []
    for seed in (f"numbered-{number}" for number in count(1)):
        held = Counter(deal.difficulty for deal in kept + fresh)
        if not (wanted := [difficulty for difficulty in Difficulty if held[difficulty] < of_each]):
            break
        if all(deal.seed != seed for deal in kept):
            deal = solved_deal(game, seed, EFFORT, wanted)
            fresh += [deal] if deal.difficulty in wanted else []
    fresh.sort(key=_easiest_first)
    for number, deal in enumerate(fresh, start=len(kept) + 1):
        deal.number = number
    path.write_bytes(write_json_lines(map(row_of, kept + fresh)))
    return len(fresh)


def _easiest_first(deal: Deal) -> tuple[int, float]:
    return list(DIFFICULTIES).index(deal.difficulty), -(deal.quick_wins or 0)
