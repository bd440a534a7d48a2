"""Brings a file's deals in: first as a plan that names each bad row, then all at once."""

from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from enum import StrEnum

from django.db import IntegrityError, transaction

from curation.candidates import describe
from curation.rows import COLUMNS, BadRow, deal_of
from curation.sheets import Row
from deals.models import Deal, Shelf, Unchangeable

AT_A_TIME = 500  # SQLite limits a query's parameters


class Verdict(StrEnum):
    NEW = "new"
    CHANGED = "changed"
    UNCHANGED = "unchanged"
    BAD = "bad"


@dataclass
class Step:
    """What one row would do."""

    row: Row
    deal: Deal | None = None  # as the row gives it
    stored: Deal | None = None  # with the same deck
    changes: dict[str, object] = field(default_factory=dict)
    fault: str = ""

    @property
    def verdict(self) -> Verdict:
        if self.fault:
            return Verdict.BAD
        if self.stored is None:
            return Verdict.NEW
        return Verdict.CHANGED if self.changes else Verdict.UNCHANGED


def plan(rows: Sequence[Row], trusted: bool = False) -> list[Step]:
    """Unless the file is `trusted`, its `fair` and `chance` stand only until they are checked."""
    steps = [_read(row, trusted) for row in rows]
    deals = [step.deal for step in steps if step.deal]
    stored = {(deal.game, deal.deck): deal for deal in _stored_with_decks(deals)}
    taken = set(Deal.objects.exclude(number=None).values_list("game", "number"))
    first_rows: dict[tuple[str, object], int] = {}
    for step in steps:
        if not (deal := step.deal):
            continue
        step.stored = stored.get((deal.game, deal.deck))
        for column, value in (("deck", deal.deck), ("number", deal.number)):
            first = first_rows.setdefault((deal.game, value), step.row.number)
            if value and first != step.row.number:
                step.fault = step.fault or f"{column}: row {first} has the same one"
        step.fault = step.fault or _conflict(deal, step.stored, (deal.game, deal.number) in taken)
        if step.stored and not step.fault:
            step.changes = _changes(deal, step.stored, step.row)
    return steps


def carry_out(steps: Sequence[Step]) -> list[Deal]:
    """Store every row or none. Returns the deals that were added or changed."""
    if any(step.fault for step in steps):
        raise Unchangeable("Nothing was imported, because some rows are bad.")
    overtaken = Unchangeable("Nothing was imported: someone has just changed one of these deals.")
    new = [step.deal for step in steps if step.deal and not step.stored]
    changed = [(step.stored, step.changes) for step in steps if step.stored and step.changes]
    try:
        with transaction.atomic():
            Deal.objects.bulk_create(new, batch_size=AT_A_TIME)
            for deal, changes in changed:
                as_planned = Deal.objects.filter(pk=deal.pk, shelf=deal.shelf, par=deal.par)
                if not as_planned.update(**changes):
                    raise overtaken
    except IntegrityError:
        raise overtaken from None
    return new + [deal for deal, _ in changed]


def claims(steps: Iterable[Step]) -> list[tuple[Deal, bool]]:
    """Each deal that the file calls fair or unfair, with what it says."""
    return [
        (step.stored or step.deal, step.deal.fair)
        for step in steps
        if step.deal and step.deal.fair is not None
    ]


def tally(steps: Iterable[Step]) -> str:
    counts = Counter(step.verdict for step in steps)
    return ", ".join(f"{counts[verdict]} {verdict}" for verdict in Verdict if counts[verdict])


def unknown_columns(rows: Iterable[Row]) -> list[str]:
    return sorted({name for row in rows for name in row.cells if name.strip()} - set(COLUMNS))


def _read(row: Row, trusted: bool) -> Step:
    if row.fault:
        return Step(row, fault=row.fault)
    try:
        deal = deal_of(row.cells)
    except BadRow as fault:
        return Step(row, fault=str(fault))
    deal.fair_on_trust = deal.fair is not None and not trusted
    return Step(row, deal)


def _stored_with_decks(deals: Sequence[Deal]) -> Iterable[Deal]:
    for start in range(0, len(deals), AT_A_TIME):
        some = deals[start : start + AT_A_TIME]
        games, decks = {deal.game for deal in some}, [deal.deck for deal in some]
        yield from Deal.objects.with_details().filter(game__in=games, deck__in=decks)


def _conflict(deal: Deal, stored: Deal | None, number_is_taken: bool) -> str:
    if stored and (stored.date or (stored.number and deal.number not in (None, stored.number))):
        return f"deck: it is already {describe(stored)}"
    if number_is_taken and not (stored and stored.number):
        return f"number: {deal} is another deck, and a number never changes its deck"
    return ""


def _changes(deal: Deal, stored: Deal, row: Row) -> dict[str, object]:
    """A column that the file lacks changes nothing, and neither does a longer line."""
    names = {"note"} & row.cells.keys()
    if deal.number:
        names |= {"number", "shelf", "secret"} | ({"retired"} & row.cells.keys())
    elif stored.shelf != Shelf.NUMBERED:
        names |= {"shelf"}
    if deal.par and (stored.par is None or deal.par < stored.par):
        names |= {"winnable", "line", "par", "par_proven", "par_by"}
    if not deal.waiting:
        names |= {"difficulty", "quick_wins"}
    elif deal.line and not stored.difficulty:
        names |= {"waiting"}
    if deal.fair is not None and stored.fair is None:
        names |= {"fair", "chance", "fair_on_trust"}
    wanted = {name: getattr(deal, name) for name in sorted(names)}
    return {name: value for name, value in wanted.items() if value != getattr(stored, name)}
