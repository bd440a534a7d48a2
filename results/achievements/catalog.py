"""Every achievement. A key never changes and a goal never rises, or players would lose theirs.

So the goals are numbers, and not the size of the games' catalog. `results/locale` has the
translations of the texts.
"""

from enum import StrEnum, auto
from typing import NamedTuple

from django.utils.translation import gettext_noop as _


class Kind(StrEnum):
    """What is counted."""

    WINS = auto()
    STREAK = auto()
    CROWNS = auto()
    PAR = auto()
    UNDER_PAR = auto()
    HARD = auto()
    FAMILIES = auto()
    GAMES = auto()
    NUMBERED = auto()
    ARCHIVE = auto()


class Achievement(NamedTuple):
    key: str
    kind: Kind
    goal: int
    metal: str
    name: str
    description: str


BRONZE, SILVER, GOLD = "bronze", "silver", "gold"

# Roughly how many games one more of each takes. It only decides which achievement is the next.
EFFORT = {
    Kind.WINS: 1,
    Kind.STREAK: 2,
    Kind.CROWNS: 12,
    Kind.PAR: 8,
    Kind.UNDER_PAR: 200,
    Kind.HARD: 7,
    Kind.FAMILIES: 4,
    Kind.GAMES: 6,
    Kind.NUMBERED: 2,
    Kind.ARCHIVE: 3,
}

# fmt: off
ACHIEVEMENTS = (
    Achievement("first-win", Kind.WINS, 1, BRONZE,
        _("Off the Mark"), _("Win a deal.")),
    Achievement("wins-10", Kind.WINS, 10, BRONZE,
        _("A Taste for It"), _("Win 10 deals.")),
    Achievement("wins-100", Kind.WINS, 100, SILVER,
        _("Old Hand"), _("Win 100 deals.")),
    Achievement("wins-1001", Kind.WINS, 1001, GOLD,
        _("A Thousand and One"), _("Win 1,001 deals.")),

    Achievement("streak-3", Kind.STREAK, 3, BRONZE,
        _("Three in a Row"), _("Reach a streak of 3 days.")),
    Achievement("streak-7", Kind.STREAK, 7, BRONZE,
        _("Week In, Week Out"), _("Reach a streak of 7 days.")),
    Achievement("streak-30", Kind.STREAK, 30, SILVER,
        _("Moon to Moon"), _("Reach a streak of 30 days.")),
    Achievement("streak-100", Kind.STREAK, 100, GOLD,
        _("Patience of a Saint"), _("Reach a streak of 100 days.")),
    Achievement("streak-365", Kind.STREAK, 365, GOLD,
        _("Around the Sun"), _("Reach a streak of 365 days.")),

    Achievement("first-crown", Kind.CROWNS, 1, BRONZE,
        _("Coronation"), _("Earn a crown: win all seven of a day’s deals on time.")),
    Achievement("crowns-7", Kind.CROWNS, 7, SILVER,
        _("Seven Kings of Rome"), _("Earn 7 crowns.")),
    Achievement("crowns-50", Kind.CROWNS, 50, GOLD,
        _("Dynasty"), _("Earn 50 crowns.")),

    Achievement("first-par", Kind.PAR, 1, BRONZE,
        _("On the Dot"), _("Win a deal in par, without help.")),
    Achievement("par-25", Kind.PAR, 25, SILVER,
        _("Not a Move Wasted"), _("Win 25 deals in par, without help.")),
    Achievement("under-par", Kind.UNDER_PAR, 1, GOLD,
        _("Giant Killer"), _("Beat the solver: win under par, without help.")),

    Achievement("first-hard", Kind.HARD, 1, BRONZE,
        _("A Tough Nut"), _("Win a hard deal without help.")),
    Achievement("hard-25", Kind.HARD, 25, SILVER,
        _("Nutcracker"), _("Win 25 hard deals without help.")),

    Achievement("every-family", Kind.FAMILIES, 5, SILVER,
        _("Family Reunion"), _("Win a game of each family: golf, pairs, Klondike, FreeCell and Spider.")),  # noqa: E501
    Achievement("every-game", Kind.GAMES, 12, GOLD,
        _("Grand Tour"), _("Win 12 different games.")),

    Achievement("numbered-10", Kind.NUMBERED, 10, BRONZE,
        _("By the Numbers"), _("Win 10 numbered deals.")),
    Achievement("numbered-100", Kind.NUMBERED, 100, GOLD,
        _("Collector"), _("Win 100 numbered deals.")),
    Achievement("archive-5", Kind.ARCHIVE, 5, BRONZE,
        _("Better Late"), _("Win 5 deals from the archive, after their deadline.")),
)
# fmt: on
