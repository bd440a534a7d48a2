"""Brings a file's deals in: first as a plan that names each bad row, then all at once."""

from collections import Counter
from collections.abc import Iterable, Sequence
from copy import copy
from dataclasses import dataclass, field
from datetime import date
from enum import StrEnum
from typing import Any

from django.db import IntegrityError, transaction

from curation.candidates import describe
from curation.dailies import obstacle_to_date, obstacle_to_pinning, pin, warnings_about_pinning
from curation.edits import Edit, changes_to, edits_left_out
from curation.rows import COLUMNS, BadRow, read_cells
from curation.sheets import Row
from deals.models import Daily, Deal, Unchangeable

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
    given: dict[str, Any] = field(default_factory=dict)
    stored: Deal | None = None  # with the same deck
    changes: dict[str, object] = field(default_factory=dict)
    pin: date | None = None
    left_out: list[Edit] = field(default_factory=list)
    warnings: list[str] = field(default_factory=list)
    fault: str = ""

    @property
    def verdict(self) -> Verdict:
        if self.fault:
            return Verdict.BAD
        if self.stored is None:
            return Verdict.NEW
        return Verdict.CHANGED if self.changes or self.pin else Verdict.UNCHANGED

    @property
    def edits(self) -> list[Edit]:
        """The changes that a curator can see, in the order of the columns."""
        names = [name for name in ("shelf", *COLUMNS) if name in self.changes]
        edits = [Edit(name, getattr(self.stored, name), self.changes[name]) for name in names]
        return edits + ([Edit("pinned", None, self.pin)] if self.pin else [])


def plan(rows: Sequence[Row], trusted: bool = False, may_pin: bool = False) -> list[Step]:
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
        unique = {"deck": deal.deck, "number": deal.number, "pinned": step.given.get("pinned")}
        for column, value in unique.items():
            first = first_rows.setdefault((deal.game, value), step.row.number)
            if value and first != step.row.number:
                step.fault = step.fault or f"{column}: row {first} has the same one"
        step.fault = step.fault or _conflict(deal, step.stored, (deal.game, deal.number) in taken)
        if not step.fault:
            _compare(step, deal, may_pin)
    return steps


def carry_out(steps: Sequence[Step]) -> list[Deal]:
    """Store every row or none. Returns the deals that were added or changed."""
    if any(step.fault for step in steps):
        raise Unchangeable("Nothing was imported, because some rows are bad.")
    overtaken = Unchangeable("Nothing was imported: someone has just changed one of these deals.")
    new = [step.deal for step in steps if step.deal and not step.stored]
    changed = [(step.stored, step.changes) for step in steps if step.stored and step.changes]
    pins = [(deal.pk, s.pin) for s in steps if s.pin and (deal := s.stored or s.deal)]
    try:
        with transaction.atomic():
            Deal.objects.bulk_create(new, batch_size=AT_A_TIME)
            for deal, changes in changed:
                as_planned = Deal.objects.filter(pk=deal.pk, shelf=deal.shelf, par=deal.par)
                if not as_planned.update(**changes):
                    raise overtaken
            for deal_id, day in pins:
                pin(Deal.objects.get(pk=deal_id), day)
    except (IntegrityError, Unchangeable, Deal.DoesNotExist):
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
    cells = ((name.strip(), cell.strip()) for row in rows for name, cell in row.cells.items())
    return sorted({name or "one with no name" for name, cell in cells if name or cell} - {*COLUMNS})


def _read(row: Row, trusted: bool) -> Step:
    if row.fault:
        return Step(row, fault=row.fault)
    try:
        deal, given = read_cells(row.cells)
    except BadRow as fault:
        return Step(row, fault=str(fault))
    deal.fair_on_trust = deal.fair is not None and not trusted
    return Step(row, deal, given)


def _stored_with_decks(deals: Sequence[Deal]) -> Iterable[Deal]:
    for start in range(0, len(deals), AT_A_TIME):
        some = deals[start : start + AT_A_TIME]
        games, decks = {deal.game for deal in some}, [deal.deck for deal in some]
        yield from Deal.objects.with_details().filter(game__in=games, deck__in=decks)


def _conflict(deal: Deal, stored: Deal | None, number_is_taken: bool) -> str:
    if stored and deal.number and (stored.date or stored.number not in (None, deal.number)):
        return f"deck: it is already {describe(stored)}"
    if number_is_taken and not (stored and stored.number):
        return f"number: {deal} is another deck, and a number never changes its deck"
    if deal.retired and not (deal.number or (stored and stored.number)):
        return "retired: only a numbered deal can be"
    return ""


def _compare(step: Step, deal: Deal, may_pin: bool) -> None:
    """Each cell ends as a change, as an edit that is left out, or as what is here already."""
    given = {column: value for column, value in step.given.items() if column != "pinned"}
    after = copy(step.stored or deal)
    step.changes = changes_to(step.stored, deal, given) if step.stored else {}
    for name, value in step.changes.items():
        setattr(after, name, value)
    step.left_out = edits_left_out(after, given, is_new=not step.stored)
    old = step.stored.pinned_to if step.stored else None
    day: Any = step.given.get("pinned", old)
    if day == old:
        return
    if step.stored and step.stored.date:
        obstacle = f"it is the daily of {step.stored.date}, which only the calendar can change"
    elif may_pin:
        obstacle = obstacle_to_pinning(after) or _obstacle_on(day, deal.game)
    else:
        obstacle = "you have no right to change the calendar"
    if obstacle:
        step.left_out.append(Edit("pinned", old, day, obstacle))
    else:
        step.pin, step.warnings = day, warnings_about_pinning(after, day)


def _obstacle_on(day: date, slug: str) -> str:
    if Daily.objects.filter(date=day, game=slug, pinned=True).exists():
        return "another deal is pinned to that date"
    return obstacle_to_date(day) or ""
