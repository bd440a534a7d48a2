"""What a family of games has to say for the engine to referee it."""

from abc import ABC, abstractmethod
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import ClassVar

from games.cards import Card, Deck
from games.moves import Move
from games.table import Piles, Position, Slot, SlotKind


@dataclass(frozen=True, kw_only=True, eq=False)
class Game(ABC):
    """A family is a subclass; a game is an instance of its family."""

    family: ClassVar[str]
    opening_score: ClassVar[int | None] = None
    kinds_to_clear: ClassVar[tuple[SlotKind, ...]] = ("tableau",)

    slug: str
    name: str
    deck: Deck
    daily: bool = False
    classic: bool = False  # what most people mean by the name of its family

    @cached_property
    def ordered_deck(self) -> tuple[Card, ...]:
        return tuple(self.deck.cards.values())

    @cached_property
    def tableau(self) -> tuple[str, ...]:
        return tuple(slot.id for slot in self.slots() if slot.kind == "tableau")

    @cached_property
    def piles_to_clear(self) -> tuple[str, ...]:
        return tuple(slot.id for slot in self.slots() if slot.kind in self.kinds_to_clear)

    @abstractmethod
    def slots(self) -> list[Slot]:
        """Every pile of the table, and where it is drawn."""

    @abstractmethod
    def lay_out(self, cards: Sequence[Card]) -> Piles:
        """The opening table for a deck in dealing order."""

    @abstractmethod
    def candidates(self, position: Position) -> Iterator[Move]:
        """Every legal move, and any others: the engine keeps those that meet no objection."""

    @abstractmethod
    def objection(self, position: Position, move: Move) -> str | None:
        """Why the move is illegal, in a player's words, or None. It names no hidden card.

        The engine has checked that the piles exist and that the source has the cards, face up.
        """

    @abstractmethod
    def apply(self, piles: Piles, move: Move) -> None:
        """Make a legal move on the engine's own copy of the piles."""

    def is_won(self, position: Position) -> bool:
        return not any(position.piles[name].cards for name in self.piles_to_clear)

    def points(self, before: Position, move: Move, after: Piles) -> int:
        """What a move adds to the score, in a game that keeps one."""
        return 0
