"""A past for a player of a real server, which runs this in a shell of its own."""

from datetime import UTC, datetime, time, timedelta
from types import SimpleNamespace

from deals.calendar import DAY
from games.catalog import DAILY_GAMES
from results.models import Pardon
from tests.processes import CHECKOUT, pazienza
from tests.results.dailies import daily, win

USUAL_GAME = "three-hills"
# By age in days. A week of wins comes before these, and one deal at the age of 100.
STORY = {
    6: "Frozen, won late",
    5: "Pardoned",
    4: "Won, 1 win",
    3: "Crowned, 7 wins",
    2: "Won late",
}


def sign_up_veteran(site, today):
    player = site.sign_up()
    player_id = player("GET", "me")["id"]
    script = f"import datetime, {__name__}; {__name__}.live({player_id!r}, {today!r})"
    done = pazienza(
        "manage", "shell", "-c", script, PAZIENZA_HOME=site.log.parent, PYTHONPATH=CHECKOUT
    )
    assert done.returncode == 0, done.stderr
    return player


def live(player_id, today):
    """Each win is as many moves over par as it is days old."""

    def play(age, hours, slug=USUAL_GAME):
        day = today - age * DAY
        now = datetime.combine(day, time(), UTC) + timedelta(hours=hours)
        win(SimpleNamespace(id=player_id), day, slug, now, moves=1 + age)

    for age in range(13, 6, -1):
        play(age, hours=20)
    play(4, hours=32)  # the next morning
    for game in DAILY_GAMES:
        play(3, hours=20, slug=game.slug)
    play(6, hours=100), play(2, hours=40)
    pardoned = today - 5 * DAY
    Pardon.objects.create(player_id=player_id, first_date=pardoned, last_date=pardoned)
    daily(pardoned, USUAL_GAME), daily(today - 100 * DAY, USUAL_GAME)
