"""What the beam search likes and dislikes. The numbers are fitted to random deals."""

from typing import NamedTuple

from games.families.spider import Spider


class Stage(NamedTuple):
    """What a column costs in one kind of stage, and how long that stage goes on."""

    empty: int
    occupied: int
    ace: int  # it ends in an Ace, which takes nothing
    wrong_card: int  # the card that it will be dealt will not join its run
    wrong_rank: int  # nor even be one rank lower
    patience: int  # layers without a cheaper state, after which the stage ends


class Weights(NamedTuple):
    move: int
    unfinished: int  # each whole run's worth of cards on the table

    # A run pays for lying on one of these:
    grounded: int  # nothing, unless it starts with a King
    off_suit: int  # the next rank up
    broken: int  # any other card

    # A break pays more for being:
    first_break: int  # the column's first
    second_break: int
    uphill: int  # on a card that is no higher
    over_base: int  # over a card that it could move to
    king: int  # a King, which only an empty column takes
    king_depth: int  # a King, for each break under it

    digging: Stage
    dealing: Stage
    final: Stage  # digging, with the stock empty


CAREFUL = Weights(
    move=2,
    unfinished=38,
    grounded=22,
    off_suit=80,
    broken=68,
    first_break=10,
    second_break=3,
    uphill=5,
    over_base=5,
    king=13,
    king_depth=3,
    digging=Stage(0, 18, 10, 5, 7, 7),
    dealing=Stage(100, 0, 0, 18, 14, 2),
    final=Stage(0, 26, 10, 0, 0, 33),
)
BRISK = Weights(
    move=16,
    unfinished=29,
    grounded=14,
    off_suit=125,
    broken=125,
    first_break=10,
    second_break=2,
    uphill=6,
    over_base=2,
    king=8,
    king_depth=2,
    digging=Stage(0, 23, 20, 14, 4, 2),
    dealing=Stage(135, 0, 0, 11, 11, 2),
    final=Stage(0, 21, 20, 0, 0, 36),
)


def weights_for(game: Spider, has_win: bool) -> Weights:
    return BRISK if has_win or len(set(game.suits)) <= 2 else CAREFUL
