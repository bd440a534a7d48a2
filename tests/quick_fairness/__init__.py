"""Stand-ins for the careful player, whose games would make up most of the tests' time."""

from zlib import crc32

from games.careful import Playthrough


def always_fair(*arguments):
    return Playthrough(True, (), 0.5)


def fair_by_halves(game, opening, *limits):
    """Always the same of one deal, whatever the real player is tuned to."""
    return Playthrough(crc32(repr(opening.piles).encode()) % 2 == 0, (), 0.5)


def use(monkeypatch, player):
    for module in ("games.appraisal", "deals.solving"):
        monkeypatch.setattr(f"{module}.try_carefully", player)
