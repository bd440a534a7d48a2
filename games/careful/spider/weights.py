"""What the careful player likes and dislikes."""

from typing import NamedTuple

from games.families.spider import Spider


class Prices(NamedTuple):
    """What a table costs in one stage of a game. A *pile* is a column's face-up cards."""

    # Each run pays for what it lies on.
    off_suit: int  # the next rank up
    off_suit_rank: int  # and this more for an Ace than for a King
    broken: int  # any other face-up card
    broken_rank: int
    uphill: int  # and this more if that card is no higher
    buried_run: int  # and this for each card of the run that it covers
    king: int  # anything at all, if it starts with a King
    grounded: int  # nothing, unless it starts with a King
    long_run: int  # it gains this for each eight pairs of its cards
    # Each column pays for how hard it is to clear.
    face_down: int  # for each such card
    covering: int  # for each run of a pile on face-down cards
    first_break: int  # a pile that is not in order of rank
    near_card: int  # it gains this, divided by the work of turning a card
    near_space: int  # and this, divided by the work of emptying it
    ace: int  # it ends in an Ace, which takes nothing
    occupied: int
    # The table gains for what can be done next.
    first_space: int
    welcome: int  # if any unseen card would have a column to go on
    ready_card: int  # for each run that can move at once and turn a card
    ready_space: int  # or empty its column
    ready_break: int  # or mend a break
    unfinished: int  # and pays for each whole run's worth of cards
    # The search also pays.
    move: int
    commitment: int  # for a move that cannot be taken back
    crowd: int  # for each state of the same shape that it has looked at
    thrift: int  # to look at a state, for each column that is occupied
    reluctance: int  # it draws if turning a card would cost this much more than doing nothing


class Weights(NamedTuple):
    digging: Prices
    dealing: Prices  # just before a draw
    final: Prices  # digging, once the stock is empty


class Effort(NamedTuple):
    nodes: int  # for the search that finds the exits
    margin: int  # no exit is tried that costs this much more than the best
    rivals: int  # nor more exits than these
    samples: int  # orders in the first round. After each round, the worse half drop out
    trial_nodes: int  # for each search in a trial
    depth: int  # exits in a trial, unless a draw ends it sooner
    trust: int = 25
    stuck: int = 600
    draw_depth: int = 3


START = Prices(
    60,
    0,
    120,
    0,
    15,
    2,
    30,
    20,
    6,
    60,
    15,
    20,
    80,
    200,
    15,
    130,
    40,
    80,
    50,
    100,
    30,
    100,
    2,
    10,
    4,
    -60,
    400,
)
FOUR_SUITS = Weights(
    START,
    START._replace(
        occupied=0,
        first_space=0,
        welcome=0,
        ready_card=10,
        ready_space=20,
        ready_break=0,
        thrift=-150,
        commitment=0,
        ace=0,
    ),
    START,
)


def weights_for(game: Spider) -> Weights:
    return FOUR_SUITS
