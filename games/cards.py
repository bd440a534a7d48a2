"""The two decks and their cards."""

from collections.abc import Mapping
from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple

ACE = 1


class Card(NamedTuple):
    code: str
    rank: int
    suit: str
    red: bool
    name: str

    def __str__(self) -> str:
        return self.code


@dataclass(frozen=True, eq=False)
class Deck:
    name: str
    ranks: Mapping[str, str]  # letter to name, from the Ace up
    suits: Mapping[str, str]  # letter to name, in the order of an unshuffled deck
    red_suits: str

    @cached_property
    def cards(self) -> Mapping[str, Card]:
        """Every card by its code, suit by suit from the Ace up."""
        return {
            letter + suit: Card(
                code=letter + suit,
                rank=rank,
                suit=suit,
                red=suit in self.red_suits,
                name=f"{rank_name} of {suit_name}",
            )
            for suit, suit_name in self.suits.items()
            for rank, (letter, rank_name) in enumerate(self.ranks.items(), start=ACE)
        }

    @property
    def top_rank(self) -> int:
        return len(self.ranks)

    def rank_name(self, rank: int) -> str:
        return list(self.ranks.values())[rank - ACE]


FRENCH = Deck(
    name="french",
    ranks={"A": "Ace"}
    | {pips: pips for pips in "23456789"}
    | {"T": "10", "J": "Jack", "Q": "Queen", "K": "King"},
    suits={"C": "Clubs", "D": "Diamonds", "H": "Hearts", "S": "Spades"},
    red_suits="DH",
)

# The Italian deck has no printed colours: its round suits count as red, its long suits as black.
ITALIAN = Deck(
    name="italian",
    ranks={"A": "Ace"}
    | {pips: pips for pips in "234567"}
    | {"F": "Fante", "C": "Cavallo", "R": "Re"},
    suits={"B": "Batons", "C": "Cups", "D": "Coins", "S": "Swords"},
    red_suits="CD",
)
