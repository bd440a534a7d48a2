"""FreeCell: every card is face up, and a few cells hold one card each."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property

from games.cards import Card
from games.families.building import Building
from games.language import _, name_of
from games.moves import Action, Move, shift
from games.table import Pile, Piles, Position, Slot, deal_rows, numbered


@dataclass(frozen=True, kw_only=True, eq=False)
class FreeCell(Building):
    family = "freecell"

    cell_count: int

    @cached_property
    def cells(self) -> tuple[str, ...]:
        return numbered("c", self.cell_count)

    def slots(self) -> list[Slot]:
        cells = [Slot(name, "cell", x, 0) for x, name in enumerate(self.cells)]
        return [*self._column_and_foundation_slots(), *cells]

    def lay_out(self, cards: Sequence[Card]) -> Piles:
        heights = [len(cards[column :: self.columns]) for column in range(self.columns)]
        empty = dict.fromkeys((*self.foundations, *self.cells), Pile())
        return deal_rows(iter(cards), heights) | empty

    def candidates(self, position: Position) -> Iterator[Move]:
        for source in (*self.tableau, *self.cells):
            yield from self._shifts_from(position, source)
        yield from (shift(source, cell) for source in self.tableau for cell in self.cells)

    def objection(self, position: Position, move: Move) -> str | None:
        if move.action is not Action.SHIFT:
            return _("cards are not paired in {game}").format(game=name_of(self))
        if move.source in self.foundations:
            return _("cards never come back from a foundation")
        if move.target in self.cells:
            if move.source in self.cells:
                return _("a card does not move from cell to cell")
            if move.length > 1 or position.piles[move.target].cards:
                return _("a cell holds only one card")
            return None
        return self._building_objection(position, move) or self._room_objection(position, move)

    def _room_objection(self, position: Position, move: Move) -> str | None:
        if move.length == 1:
            return None
        piles = position.piles
        cells = sum(not piles[name].cards for name in self.cells)
        columns = sum(not piles[name].cards for name in self.tableau if name != move.target)
        room = (cells + 1) * 2**columns
        if move.length > room:
            reason = _("the empty cells and columns give room to move {room}, not {count} cards")
            return reason.format(room=room, count=move.length)
        return None

    def apply(self, piles: Piles, move: Move) -> None:
        self._shift(piles, move)
