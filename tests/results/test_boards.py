from datetime import timedelta

import pytest
from django.utils import timezone

from accounts.models import Player
from deals.models import Deal
from results.models import DayTotal, Pardon, Result
from results.tasks import recount_streaks
from tests.clients import Caller, answer, at_once, line_of, padded_line, page_of, problem

pytestmark = pytest.mark.usefixtures("hasty_solver")


def board(caller, deal, query=""):
    return caller.read(f"deals/{deal['id']}/leaderboard?{query}")


def ranks(page):
    return [(row["rank"], row["player"]) for row in page["results"]]


@pytest.fixture
def field(stranger, alleys, clock):
    """Seven winners, by name. Only `helped` looked at the solution."""
    games = {
        "helped": (100, 0),
        "long": (60, 1),
        "untimed": (None, 0),
        "slow": (300, 0),
        "tied1": (200, 0),
        "tied2": (200, 0),
        "quick": (100, 0),
    }
    players = {name: stranger.named(name) for name in games}
    players["helped"].read(f"deals/{alleys['id']}/solution")
    for name, (seconds, extra) in games.items():
        players[name].play(alleys, seconds and clock, seconds, extra)
    return players


def test_unassisted_first_then_moves_then_seconds_and_ties_share_a_rank(stranger, alleys, field):
    page = board(stranger, alleys)
    assert sorted(ranks(page)) == [
        *[(1, "quick"), (2, "tied1"), (2, "tied2"), (4, "slow")],
        *[(5, "untimed"), (6, "long"), (7, "helped")],
    ]
    assert (page["players"], page["me"], page["final"]) == (7, None, False)
    assert page["spread"] == [
        {"move_count": alleys["par"], "players": 6},
        {"move_count": alleys["par"] + 13, "players": 1},
    ]


def test_every_page_and_every_own_row_agrees_with_the_whole_board(stranger, alleys, field):
    whole = ranks(board(stranger, alleys))
    paged, query = [], "limit=2"
    while query:
        page = board(stranger, alleys, query)
        paged, query = paged + ranks(page), (page["next"] or "").partition("?")[2]
    assert paged == whole
    own = {name: board(player, alleys, "limit=1")["me"] for name, player in field.items()}
    assert sorted((row["rank"], name) for name, row in own.items()) == sorted(whole)
    assert (own["quick"]["percentile"], own["helped"]["percentile"]) == (100, 14.3)


def test_a_large_board_is_counted_less_often_but_shows_new_rows_at_once(
    stranger, alleys, field, clock, monkeypatch
):
    monkeypatch.setattr("results.boards.LARGE", 5)
    board(stranger, alleys)
    newcomer = stranger.named("newcomer")
    newcomer.play(alleys)
    page = board(newcomer, alleys)
    assert (page["players"], len(page["results"]), page["me"]["rank"]) == (7, 8, 5)
    clock(timezone.now().replace(tzinfo=None) + timedelta(seconds=16))
    assert board(newcomer, alleys)["players"] == 8


def test_an_unlisted_player_is_on_no_public_board_but_knows_their_place(player, stranger):
    shy = stranger.named("shy", listed=False)
    shy.win()
    routes = [f"deals/{player.daily()['id']}/leaderboard", "leaderboards/daily/today"]
    for route in [*routes, "leaderboards/streaks"]:
        assert (player.read(route)["results"], player.read(route)["players"]) == ([], 0)
        assert shy.read(route)["me"].items() >= {"rank": 1, "percentile": 100}.items()
    answer(shy.patch("me", {"listed": True}))
    assert ranks(player.read(routes[0])) == [(1, "shy")]


def test_a_deleted_account_leaves_every_board(stranger):
    leaver = stranger.named("leaver")
    leaver.win()
    routes = [f"deals/{stranger.daily()['id']}/leaderboard", "leaderboards/daily/today"]
    routes += ["leaderboards/streaks"]
    assert [len(stranger.read(route)["results"]) for route in routes] == [1, 1, 1]
    assert leaver.delete("me").status_code == 204
    assert [len(stranger.read(route)["results"]) for route in routes] == [0, 0, 0]


def test_an_admin_hides_a_name_or_a_result(stranger, admin_client):
    rude = stranger.named("rude")
    result, deal = rude.win()["result"], rude.daily()
    form = {"username": "rude", "timezone": "UTC", "is_active": "on", "name_hidden": "on"}
    admin_client.post(page_of(Player, "change", rude.id), form)
    assert ranks(board(stranger, deal)) == [(1, f"Player {rude.id[:6]}")]
    assert "rude" not in stranger.get(f"results/{result['id']}").text

    for action, rows in (("hide", 0), ("show", 1), ("hide", 0)):
        form = {"action": action, "_selected_action": result["id"]}
        admin_client.post(page_of(Result, "changelist"), form)
        day = stranger.read("leaderboards/daily/today")
        assert (board(stranger, deal)["players"], day["players"]) == (rows, rows)
    problem(stranger.get(f"results/{result['id']}"), 404, "not_found")
    assert (rude.streak()[0], rude.read(f"results/{result['id']}")["id"]) == (1, result["id"])


def test_a_deleted_win_takes_its_saved_game_and_its_place_with_it(player, admin_client):
    result, deal = player.win()["result"], player.daily()
    answer(player.put(f"deals/{deal['id']}/progress", {"moves": line_of(deal)}))
    boards = ["leaderboards/daily/today", "leaderboards/streaks"]
    assert [player.read(route)["players"] for route in boards] == [1, 1]
    admin_client.post(page_of(Result, "delete", result["id"]), {"post": "yes"})
    assert player.read(f"deals/{deal['id']}/progress")["moves"] == []
    assert [player.read(route)["players"] for route in boards] == [0, 0]
    player.put(f"deals/{deal['id']}/progress", {"moves": "draw"})
    assert [game["deal"] for game in player.read("me/progress")["results"]] == [deal["id"]]


def test_a_closed_dailys_board_is_final(player, stranger, clock):
    player.win()
    clock("2027-03-12 00:00")
    late = stranger.sign_up()
    late.win("2027-03-10")
    for page in board(late, late.daily("2027-03-10")), late.read("leaderboards/daily/2027-03-10"):
        assert (page["final"], page["players"], page["me"]) == (True, 1, None)


def test_the_days_board_puts_more_wins_first(stranger):
    one, two = stranger.named("one"), stranger.named("two")
    moves = [two.win(game=game)["result"]["move_count"] for game in ("three-hills", "marina-golf")]
    one.win(), one.win("2027-03-09")
    page = stranger.read("leaderboards/daily/today")
    assert ranks(page) == [(1, "two"), (2, "one")]
    assert page["results"][0].items() >= {"wins": 2, "move_count": sum(moves)}.items()
    problem(stranger.get("leaderboards/daily/2027-03-12"), 404, "not_found")


def test_wins_sent_together_are_all_in_the_days_total(transactional_db):
    player = Caller().sign_up()
    deals = player.read("daily")["deals"]
    at_once(*(lambda deal=deal: answer(player.submit(deal), 201) for deal in deals))
    assert DayTotal.objects.get().wins == 7


def test_a_streak_leaves_the_board_when_it_breaks_and_a_pardon_brings_it_back(
    stranger, clock, admin_client
):
    clock("2027-03-10 11:00")
    steady, lapsed = stranger.named("steady"), stranger.named("lapsed")
    lapsed.win("2027-03-09"), lapsed.win(), steady.win()
    assert ranks(stranger.read("leaderboards/streaks")) == [(1, "lapsed"), (2, "steady")]
    clock("2027-03-12 11:59")
    steady.win("2027-03-11")
    assert ranks(stranger.read("leaderboards/streaks"))[1][0] == 1
    clock("2027-03-12 12:00")
    recount_streaks()
    assert ranks(stranger.read("leaderboards/streaks")) == [(1, "steady")]
    admin_client.post(page_of(Pardon, "add"), {"first_date": "2027-03-11"})
    assert stranger.read("leaderboards/streaks")["players"] == 2


@pytest.mark.parametrize("query", ["limit=0", "offset=-1", f"offset={10**20}", "club=%00"])
def test_a_bad_query_is_refused(player, alleys, query):
    problem(player.get(f"deals/{alleys['id']}/leaderboard?{query}"), 400, "invalid")


class TestBeatingTheSolver:
    @pytest.fixture
    def best(self, alleys):
        """The true best line, while the deal holds one that is 26 moves longer."""
        line, loose = line_of(alleys), padded_line(alleys, 2)
        Deal.objects.update(line=" ".join(loose), par=len(loose), par_proven=False)
        return line

    def test_a_shorter_line_becomes_par_with_credit(self, stranger, alleys, best, caplog):
        first, second, equal = (stranger.named(name) for name in ("first", "second", "equal"))
        idle_pass = line_of(alleys)[:13]
        assert answer(first.submit(alleys, idle_pass + best), 201)["beat_solver"]
        assert answer(second.submit(alleys, best), 201)["beat_solver"]
        assert not answer(equal.submit(alleys, best), 201)["beat_solver"]
        deal = stranger.read(f"deals/{alleys['id']}")
        assert (deal["par"], deal["par_by"], line_of(alleys)) == (len(best), "second", best)
        assert not caplog.records
        second.delete("me")
        assert stranger.read(f"deals/{alleys['id']}") == deal | {"par_by": None}

    def test_beating_a_proven_par_is_accepted_and_logged(self, player, alleys, best, caplog):
        Deal.objects.update(par_proven=True)
        answer(player.submit(alleys, best), 201)
        assert Deal.objects.values_list("par", "par_proven").get() == (len(best), False)
        assert [record.levelname for record in caplog.records] == ["ERROR"]
        assert best[0] not in caplog.text

    def test_a_win_decides_an_undecided_deal(self, player, alleys, best):
        Deal.objects.update(winnable=None, line="", par=None, number=None, shelf="free")
        answer(player.submit(alleys, best), 201)
        assert Deal.objects.values_list("winnable", "par").get() == (True, len(best))
