"""What the beam search likes and dislikes. It orders the search, and decides no verdict.

The numbers were fitted to random deals, but the program, its deals and its aim were not kept, so
they cannot be made again. `python -m benchmarks.fit_spider` starts from them and looks for better.
"""

from collections.abc import Iterator
from typing import NamedTuple

from games.families.spider import Spider


class Stage(NamedTuple):
    """How long one kind of stage goes on, and what a column costs during it."""

    patience: int  # layers without a cheaper state, after which the stage ends
    empty: int = 0
    occupied: int = 0
    ace: int = 0  # it ends in an Ace, which takes nothing
    wrong_card: int = 0  # the card that it will be dealt will not join its run
    wrong_rank: int = 0  # nor even be one rank lower


class Tolls(NamedTuple):
    """What a run pays for lying where it does."""

    grounded: int  # on nothing, unless it starts with a King
    off_suit: int  # on the next rank up
    broken: int  # on any other card; and then more if it is:
    first_break: int  # the column's first break
    uphill: int  # on a card that is no higher
    king: int  # a King, which only an empty column takes


class Weights(NamedTuple):
    move: int
    unfinished: int  # for each whole run's worth of cards on the table
    children: int  # tried for each place in a layer, as most are repeats or crowded out
    variety: int  # states of one shape may have one place in this many
    tolls: Tolls
    digging: Stage
    dealing: Stage
    final: Stage  # digging, once the stock is empty

    def stages(self, rows: int) -> Iterator[tuple[int, Stage]]:
        """The stages from a stock of `rows` to the end, each with the rows that it has left."""
        for left in range(rows, 0, -1):
            yield left, self.digging
            yield left, self.dealing
        yield 0, self.final


# From the dearest moves to the cheapest: each wins harder deals than the last, by longer lines.
DIRECT = Weights(
    move=108,
    unfinished=15,
    children=3,
    variety=35,
    tolls=Tolls(grounded=11, off_suit=270, broken=172, first_break=1, uphill=7, king=8),
    digging=Stage(patience=1, occupied=4, ace=5, wrong_card=25, wrong_rank=4),
    dealing=Stage(patience=1, empty=483, wrong_card=54, wrong_rank=114),
    final=Stage(patience=100, occupied=22, ace=20),
)
BRISK = Weights(
    move=41,
    unfinished=21,
    children=5,
    variety=71,
    tolls=Tolls(grounded=18, off_suit=119, broken=118, first_break=6, uphill=1, king=15),
    digging=Stage(patience=2, occupied=7, ace=21, wrong_card=15, wrong_rank=3),
    dealing=Stage(patience=2, empty=109, wrong_card=17, wrong_rank=5),
    final=Stage(patience=31, occupied=40, ace=22),
)
STEADY = Weights(
    move=13,
    unfinished=15,
    children=3,
    variety=49,
    tolls=Tolls(grounded=14, off_suit=129, broken=115, first_break=5, uphill=3, king=11),
    digging=Stage(patience=6, occupied=60, ace=16, wrong_card=5),
    dealing=Stage(patience=2, empty=158, wrong_card=23, wrong_rank=13),
    final=Stage(patience=19, occupied=24, ace=15),
)
DOGGED = Weights(
    move=1,
    unfinished=84,
    children=5,
    variety=411,
    tolls=Tolls(grounded=3, off_suit=122, broken=98, first_break=9, uphill=5, king=4),
    digging=Stage(patience=7, occupied=36, ace=18, wrong_card=3, wrong_rank=2),
    dealing=Stage(patience=1, empty=111, wrong_card=13, wrong_rank=49),
    final=Stage(patience=30, occupied=48, ace=25),
)

NARROW = 128  # a deal that no beam of this width has won is a hard one


def weights_for(game: Spider, width: int, has_win: bool) -> Weights:
    suits = len(set(game.suits))
    if not has_win and width > NARROW:
        return DOGGED
    if suits == 1:
        return DIRECT
    return BRISK if has_win or suits == 2 else STEADY
