"""What a row does to a deal that is already here, and which of its cells cannot be followed."""

import math
from collections.abc import Mapping
from typing import Any, NamedTuple

from deals.models import Deal, Shelf

RATINGS = ("difficulty", "quick_wins")
ROUNDING = 1e-6  # of a share that has been through a spreadsheet


class Edit(NamedTuple):
    """A cell that differs from the deal. With an `obstacle`, the deal keeps its `old` value."""

    column: str
    old: object
    new: object
    obstacle: str = ""

    def __str__(self) -> str:
        return f"{self.column} from {self.old_text} to {self.new_text}"

    @property
    def old_text(self) -> str:
        return _text(self.old)

    @property
    def new_text(self) -> str:
        return _text(self.new)


def changes_to(stored: Deal, deal: Deal, given: Mapping[str, Any]) -> dict[str, object]:
    """The fields to write. A column that the file lacks changes nothing."""
    wanted = {"note": given.get("note", stored.note)}
    if not stored.date:
        wanted |= _place(stored, deal, given) | _solution(stored, deal, given)
        wanted |= _fairness(stored, deal, given)
    return {name: new for name, new in wanted.items() if not _is_same(getattr(stored, name), new)}


def edits_left_out(after: Deal, given: Mapping[str, Any], is_new: bool) -> list[Edit]:
    """Every cell that the deal will still differ from. A new deal's empty cells are worked out."""
    return [
        Edit(column, getattr(after, column), new, _obstacle(column, after, new))
        for column, new in given.items()
        if not _is_same(getattr(after, column), new) and not (is_new and _is_empty(new))
    ]


def _place(stored: Deal, deal: Deal, given: Mapping[str, Any]) -> dict[str, Any]:
    retired = {"retired": given.get("retired", stored.retired)}
    if deal.number:
        return retired | {"number": deal.number, "shelf": Shelf.NUMBERED, "secret": False}
    return retired if stored.number else {"shelf": Shelf.CANDIDATE}


def _solution(stored: Deal, deal: Deal, given: Mapping[str, Any]) -> dict[str, Any]:
    """Par never grows, and a proof belongs to the par that stands in its row."""
    if not (stored.line or deal.line):
        return {}
    wanted = {name: given[name] for name in RATINGS if not _is_empty(given.get(name))}
    if any(_is_empty(wanted.get(name, getattr(stored, name))) for name in RATINGS):
        wanted["waiting"] = True
    if deal.par and (stored.par is None or deal.par < stored.par):
        wanted |= {name: getattr(deal, name) for name in ("winnable", "line", "par", "par_proven")}
        wanted["par_by"] = None
    elif (deal.par or given.get("par") or stored.par) == stored.par:
        wanted["line"] = deal.line or stored.line
        wanted["par_proven"] = given.get("par_proven", stored.par_proven)
    return wanted


def _fairness(stored: Deal, deal: Deal, given: Mapping[str, Any]) -> dict[str, Any]:
    if stored.is_tried:
        return {}
    wanted = {name: given[name] for name in ("fair", "chance") if given.get(name) is not None}
    return wanted | ({"fair_on_trust": deal.fair_on_trust} if "fair" in wanted else {})


def _obstacle(column: str, deal: Deal, new: object) -> str:
    match column:
        case "seed" | "deck":
            return "a deal's seed and deck never change"
        case _ if deal.date:
            return f"it is the daily of {deal.date}, so only its note can change"
        case "number":
            return "a published deal keeps its number, but it can be retired"
        case "fair" | "chance" if deal.is_tried:
            return "the careful player has tried it here"
        case _ if _is_empty(new):
            return "an empty cell takes away nothing that is known"
        case _ if not deal.line:
            return "without a line, the solver decides"
        case "line":
            return "a shorter win is known"
        case "par_proven":
            return f"the row is not about par {deal.par}"
    return f"a win in {deal.par} moves is known"


def _text(value: object) -> str:
    if isinstance(value, bool):
        return str(value).lower()
    return "(empty)" if _is_empty(value) else str(value)


def _is_empty(value: object) -> bool:
    return value is None or value == ""


def _is_same(old: object, new: object) -> bool:
    if isinstance(old, float) and isinstance(new, float):
        return math.isclose(old, new, abs_tol=ROUNDING)
    return old == new
