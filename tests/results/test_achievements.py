from datetime import UTC, date, datetime, timedelta
from html import escape

from django.db import connection
from django.test.utils import CaptureQueriesContext
from django.utils import timezone
from hypothesis import given
from hypothesis import strategies as st

from accounts.models import Player
from deals.calendar import DAY
from deals.models import Deal
from games.catalog import DAILY_GAMES, GAMES
from games.table import Position
from results.achievements.catalog import ACHIEVEMENTS
from results.achievements.deeds import StreakHistory
from results.achievements.history import PastWin
from results.attempts import mark_assisted
from results.models import Pardon
from results.submissions import record_win
from tests.clients import ACCOUNT, answer, problem
from tests.processes import CHECKOUT
from tests.results.counting import count
from tests.results.dailies import serial, win

FIRST = date(2027, 3, 10)
SLUGS = [game.slug for game in DAILY_GAMES]


def mine(caller):
    return {one["key"]: one for one in caller.read("me/achievements")["results"]}


def earned(caller):
    """When each was, to the minute."""
    dates = {key: one["earned_at"] for key, one in mine(caller).items()}
    return {key: at[5:16].replace("T", " ") for key, at in dates.items() if at}


def progress(caller, *keys):
    return [mine(caller)[key]["progress"] for key in keys]


def next_of(caller):
    [key] = [key for key, one in mine(caller).items() if one["is_next"]]
    return key


def dealt(slug=SLUGS[0], **facts):
    return Deal.objects.create(game=slug, deck=str(next(serial)), **{"par": 40} | facts)


def beat(caller, deal, moves=50, helped=False):
    player, now = Player.objects.get(pk=caller.id), timezone.now()
    if helped:
        mark_assisted(player, deal, now)
    deal.refresh_from_db()
    return record_win(player, deal, "draw", Position({}, move_count=moves), now).result


def play_days(caller, clock, letters, first=FIRST):
    """Each letter is a date: W for a win at 14:00."""
    for offset, letter in enumerate(letters):
        clock(f"{first + offset * DAY} 14:00")
        if letter == "W":
            win(caller, first + offset * DAY, moves=2)


def test_a_newcomer_has_them_all_ahead_and_a_first_win_earns_one(player, alleys):
    before = mine(player)
    assert len(before) == len(ACHIEVEMENTS) >= 20
    assert {(one["earned_at"], one["progress"]) for one in before.values()} == {(None, 0)}
    assert next_of(player) == "first-win"

    result = player.play(alleys, extra=1)["result"]
    assert mine(player)["first-win"] == {
        **before["first-win"],
        "earned_at": result["created_at"],
        "result": result["id"],
        "progress": 1,
        "is_next": False,
    }
    assert progress(player, "wins-10", "numbered-10", "first-par", "archive-5") == [1, 1, 0, 0]


def test_the_date_is_that_of_the_win_that_reached_the_goal(player, clock):
    for number in range(1, 13):
        clock(f"2027-03-10 15:{number:02}")
        beat(player, dealt(**{"number": number, "shelf": "numbered"} if number > 1 else {}))
    dates = {"first-win": "03-10 15:01", "wins-10": "03-10 15:10", "numbered-10": "03-10 15:11"}
    assert earned(player) == dates
    assert progress(player, "wins-10", "wins-100") == [10, 12]


def test_a_better_line_dates_only_what_it_earns(player, clock):
    beat(player, deal := dealt(difficulty="hard"))
    clock("2027-03-12 09:00")
    beat(player, deal, moves=40)
    first = dict.fromkeys(["first-win", "first-hard"], "03-10 14:00")
    assert earned(player) == first | {"first-par": "03-12 09:00"}


def test_help_earns_neither_par_nor_a_hard_deal_and_takes_none_away(player):
    beat(player, dealt(difficulty="hard"), moves=39, helped=True)
    assert set(earned(player)) == {"first-win"}
    beat(player, deal := dealt(difficulty="hard"), moves=40)
    beat(player, deal, moves=38, helped=True)
    assert set(earned(player)) == {"first-win", "first-par", "first-hard"}


def test_a_shorter_line_of_anothers_takes_nothing_away_and_gives_nothing(stranger):
    deal, players = dealt(), {moves: stranger.sign_up() for moves in (41, 40, 39, 30)}
    for moves, player in players.items():
        beat(player, deal, moves)
    pars = [set(earned(player)) - {"first-win"} for player in players.values()]
    assert pars == [set(), {"first-par"}, *2 * [{"first-par", "under-par"}]]


def test_a_deal_that_had_no_par_has_none_to_beat(player):
    beat(player, dealt(par=None))
    assert progress(player, "under-par") == [0]
    assert {one["progress"] for one in mine(player).values() if one["kind"] == "par"} == {0}


def test_every_family_and_every_game_say_what_is_missing(player):
    *others, last = GAMES
    spiders = [slug for slug, game in GAMES.items() if game.family == GAMES[last].family]
    for slug in 2 * [slug for slug in others if slug not in spiders]:
        beat(player, dealt(slug))
    assert progress(player, "every-family", "every-game") == [4, 9]
    assert mine(player)["every-family"]["games"] == spiders
    for slug in spiders[:-1]:
        beat(player, dealt(slug))
    assert [mine(player)[key]["games"] for key in ("every-family", "every-game")] == [None, [last]]
    beat(player, dealt(last))
    assert {"every-family", "every-game"} < set(earned(player))


def test_a_crown_takes_all_seven_on_time_and_a_late_win_is_the_archives(player, clock):
    for day in (FIRST - DAY, FIRST):  # yesterday's deadline has passed
        for slug in SLUGS[:-1]:
            win(player, day, slug)
    assert progress(player, "first-crown") == [0]
    clock("2027-03-11 11:59")
    win(player, FIRST - DAY, SLUGS[-1]), win(player, FIRST, SLUGS[-1])
    assert (earned(player)["first-crown"], earned(player)["archive-5"]) == (
        "03-11 11:59",
        "03-10 14:00",
    )
    assert progress(player, "crowns-7") == [1]


def test_a_broken_streak_keeps_what_it_earned_and_counts_from_the_start(player, clock):
    play_days(player, clock, "W")
    assert next_of(player) == "streak-3"
    play_days(player, clock, "WWWW.WW", FIRST + DAY)
    assert earned(player)["streak-3"] == "03-12 14:00"
    assert progress(player, "streak-3", "streak-7") == [3, 2]


def test_freezes_and_pardons_carry_a_streak_and_add_nothing(player, clock):
    Pardon.objects.create(first_date=FIRST + 2 * DAY, last_date=FIRST + 3 * DAY)
    play_days(player, clock, "WW..WWWWW." + 23 * "W")
    dates = [earned(player)[f"streak-{days}"] for days in (3, 7, 30)]
    assert dates == ["03-14 14:00", "03-18 14:00", "04-11 14:00"]


def test_a_streak_across_a_date_that_is_still_due_has_earned_nothing_yet(player, clock):
    play_days(player, clock, "WW")
    clock("2027-03-13 08:00")
    win(player, date(2027, 3, 13))
    assert (player.streak()[0], progress(player, "streak-3")) == (3, [2])
    clock("2027-03-13 09:00")
    win(player, date(2027, 3, 12))
    assert earned(player)["streak-3"] == "03-13 09:00"


@given(st.lists(st.sampled_from("WWWWWWWP."), max_size=50), st.integers(1, 30), st.randoms())
def test_a_streak_is_dated_by_the_first_moment_at_which_a_count_reaches_it(letters, goal, random):
    dates = [FIRST + offset * DAY for offset in range(len(letters))]
    won = [day for day, letter in zip(dates, letters, strict=True) if letter == "W"]
    pardoned = [day for day, letter in zip(dates, letters, strict=True) if letter == "P"]
    won.sort(key=lambda day: day.toordinal() + random.uniform(0, 3))
    blank = PastWin(*[None] * len(PastWin._fields))

    def best(so_far):
        states = dict.fromkeys(pardoned, "pardoned") | dict.fromkeys(so_far, "won")
        return count(states.get(day, "missed") for day in dates)[0][1]

    reached = [best(won[:length]) >= goal for length in range(1, len(won) + 1)]
    wins = [blank._replace(credited_date=day) for day in won]
    history = StreakHistory(wins, [(day, day) for day in pardoned])
    assert reached == sorted(reached)  # no later win takes it away
    assert history.win_that_reached(goal) == (wins[reached.index(True)] if any(reached) else None)


def test_a_guest_and_an_account_have_what_they_earned_between_them(stranger, clock):
    account, guest = stranger.sign_up(**ACCOUNT), stranger.sign_up()
    beat(guest, deal := dealt(), moves=40)
    play_days(guest, clock, "W.W")
    play_days(account, clock, ".W")
    clock("2027-03-12 18:00")
    beat(account, deal)
    answer(guest.post("tokens", ACCOUNT), 201)
    first = dict.fromkeys(["first-win", "first-par"], "03-10 14:00")
    assert earned(account) == first | {"streak-3": "03-12 14:00"}
    assert progress(account, "wins-10") == [4]


def test_more_wins_cost_no_more_queries(player):
    def queries_after(ages):
        for age in ages:
            at = datetime(2027, 3, 10, 13, tzinfo=UTC) - timedelta(days=age)
            for slug in SLUGS:
                win(player, at.date(), slug, now=at)
        with CaptureQueriesContext(connection) as queries:
            mine(player)
        return len(queries)

    assert queries_after([12]) == queries_after(range(11, 0, -1)) <= 5


def test_they_are_throttled_for_each_player(throttled, settings, player, stranger):
    settings.THROTTLE_LIMITS = settings.THROTTLE_LIMITS | {"achievements": (1, 60)}
    mine(player)
    problem(player.get("me/achievements"), 429, "throttled")
    mine(stranger.sign_up())


def test_the_page_and_the_api_have_each_in_the_visitors_language(client, player):
    page = client.get("/achievements", HTTP_ACCEPT_LANGUAGE="it").text
    italian = answer(player.get("me/achievements", HTTP_ACCEPT_LANGUAGE="it"))["results"]
    for one, english in zip(italian, player.read("me/achievements")["results"], strict=True):
        assert one["description"] != english["description"]
        assert f"<h3>{escape(one['name'])}</h3>" in page
        assert f"<p>{escape(one['description'])}</p>" in page


def test_every_kind_has_its_emblem():
    medals = (CHECKOUT / "web/static/icons/medals.svg").read_text()
    assert [one.key for one in ACHIEVEMENTS if f'<symbol id="{one.kind}"' not in medals] == []
