from datetime import timedelta
from functools import partial
from itertools import count

import pytest
from django.db import connection
from django.utils import timezone

from contests.models import Race
from contests.tasks import end_races
from deals import holding
from deals.models import Shelf
from tests.clients import PASSWORD, Caller, answer, at_once, line_of, problem
from tests.gatherings import lobby
from tests.overtaking import overtaken

pytestmark = pytest.mark.usefixtures("hasty_solver")


def column(race, name):
    return [racer[name] for racer in race["racers"]]


@pytest.fixture
def wait(clock):
    return lambda seconds: clock(timezone.now().replace(tzinfo=None) + timedelta(seconds=seconds))


@pytest.fixture
def racers(stranger):
    return stranger.named("anna"), stranger.named("bruno")


@pytest.fixture
def running(racers, wait):
    route = lobby(*racers)
    answer(racers[0].post(f"{route}/start"))
    wait(4)
    return route, {"id": racers[0].read(route)["deal"]}


def test_everyone_gets_the_deal_and_the_clock_at_the_same_moment(racers, wait):
    anna, bruno = racers
    route = lobby(anna, difficulty="hard")
    problem(anna.post(f"{route}/start"), 409, "too_few_racers")
    bruno.put(f"{route}/seat")
    problem(bruno.post(f"{route}/start"), 403, "not_host")
    started = answer(anna.post(f"{route}/start"))
    assert (started["state"], started["starts_in"], started["deal"]) == ("countdown", 4, None)
    assert answer(anna.post(f"{route}/start")) == started
    wait(4)
    [deal_id] = {racer.read(route)["deal"] for racer in racers}
    assert bruno.read(f"deals/{deal_id}")["difficulty"] == "hard"
    wait(30)
    assert bruno.submit({"id": deal_id}).json()["result"]["seconds"] == 30


def test_only_a_running_race_shows_in_a_deal(racers, wait, alleys):
    anna, bruno = racers
    route = lobby(*racers)
    seen = [anna.post(f"{route}/start")]
    seen += map(bruno.get, [route, "me/races", "me/progress", "me/results", "me/export"])
    deal_id = Race.objects.get().held_deal_id
    assert [one.request["PATH_INFO"] for one in seen if deal_id in one.text] == []
    wait(4)
    bruno.read(route)
    export = bruno.read("me/export")
    assert export["races"][0]["deal"] == export["attempts"][0]["deal"] == deal_id
    assert bruno.read(f"deals/{deal_id}")["unsealed_at"] == "2027-03-10T16:00:04Z"
    anna.submit({"id": deal_id}), anna.read(route)
    assert bruno.read(f"deals/{deal_id}")["unsealed_at"] is alleys["unsealed_at"] is None


def test_others_see_how_far_a_racer_is_and_polls_are_cheap(
    racers, running, django_assert_num_queries
):
    (anna, bruno), (route, deal) = racers, running
    before = bruno.get(route)
    with django_assert_num_queries(2):
        assert bruno.get(route, HTTP_IF_NONE_MATCH=before["ETag"]).status_code == 304
    anna.put(f"deals/{deal['id']}/progress", {"moves": line_of(deal)[:-1]})
    after = bruno.get(route, HTTP_IF_NONE_MATCH=before["ETag"])
    assert column(answer(after), "percent") == [97, 0]
    assert "-w" not in after.text


def test_the_first_win_takes_it_and_ends_the_secrecy(racers, running, wait, stranger):
    (anna, bruno), (route, deal) = racers, running
    problem(anna.get(f"deals/{deal['id']}/solution"), 403, "solution_sealed")
    for help_route in ("hint", "review"):
        problem(anna.post(f"deals/{deal['id']}/{help_route}", {"moves": []}), 403, "race_running")
    for winner in (stranger.sign_up(), bruno, anna):
        winner.submit(deal), wait(0.001)
    race = anna.read(route)
    assert (race["state"], column(race, "winner")) == ("finished", [False, True])
    assert anna.read("me/races")["results"][0]["winner"] == "bruno"
    answer(anna.get(f"deals/{deal['id']}/solution"))
    bruno.delete("me")
    assert column(anna.read(route), "winner") == [False]


def test_a_dropped_player_comes_back_and_a_newcomer_does_not(racers, running, wait, stranger):
    (anna, bruno), (route, _) = racers, running
    wait(60)
    assert column(anna.read(route), "away") == [False, True]
    assert column(bruno.read(route), "away") == [False, False]
    bruno.delete(f"{route}/seat")
    assert column(anna.read(route), "away") == [False, True]
    assert column(answer(bruno.put(f"{route}/seat")), "away") == [False, False]
    problem(stranger.sign_up().put(f"{route}/seat"), 409, "race_closed")


def test_a_deserted_race_ends_by_itself(racers, running, wait):
    route, deal = running
    wait(601)
    end_races()
    assert Race.objects.get().ending == "deserted"
    racers[0].submit(deal)
    assert column(racers[0].read(route), "winner") == [False, False]


def test_a_race_that_everyone_leaves_is_over_at_once(racers, running):
    for racer in racers:
        racer.delete(f"{running[0]}/seat")
    assert racers[0].read(running[0])["state"] == "deserted"


def test_a_lobby_whose_host_has_gone_can_still_start(racers, wait, stranger):
    route = lobby(*racers)
    wait(181)
    answer(stranger.sign_up().put(f"{route}/seat"))
    assert answer(racers[1].post(f"{route}/start"))["state"] == "countdown"


def test_a_rush_fills_eight_seats_and_no_more(transactional_db):
    route, players = lobby(Caller().sign_up()), [Caller().sign_up() for _ in range(10)]
    joins = at_once(*(lambda player=player: player.put(f"{route}/seat") for player in players))
    assert sorted(response.status_code for response in joins) == [200] * 7 + [409] * 3


def start(host, route):
    """With no countdown, and so with no need of a clock that every thread shares."""
    answer(host.post(f"{route}/start"))
    Race.objects.filter(pk=route.partition("/")[2]).update(starts_at=timezone.now())
    return {"id": host.read(route)["deal"]}


def save(player, deal, count):
    return answer(player.put(f"deals/{deal['id']}/progress", {"moves": line_of(deal)[:count]}))


def test_every_way_to_the_table_names_the_race_to_its_racers(racers, running, stranger):
    (anna, _), (route, deal) = racers, running
    race_id, other, table = route.partition("/")[2], stranger.sign_up(), f"deals/{deal['id']}"
    for player, named in ((anna, race_id), (other, None)):
        assert answer(player.post(f"{table}/start"))["race"] == named
        assert save(player, deal, 1)["race"] == player.read(f"{table}/progress")["race"] == named
        mine = player.read("me/progress")
        assert (mine["results"][0]["race"], mine["racing"]) == (named, bool(named))
    assert stranger.read(table)["raced"]
    anna.submit(deal)
    assert not stranger.read(table)["raced"]
    assert not anna.read("me/progress")["racing"]
    assert anna.read(f"{table}/progress")["race"] == race_id


@pytest.mark.parametrize("play", ["start", "save", "win"])
def test_playing_brings_back_a_racer_who_had_left(racers, running, wait, play):
    (anna, bruno), (route, deal) = racers, running
    bruno.delete(f"{route}/seat"), wait(60)
    {
        "start": lambda: bruno.post(f"deals/{deal['id']}/start"),
        "save": lambda: save(bruno, deal, 1),
        "win": lambda: bruno.submit(deal),
    }[play]()
    assert column(anna.read(route), "away") == [False, False]


def test_a_race_that_is_played_and_never_polled_goes_on_for_hours_and_is_won(racers, running, wait):
    (anna, bruno), (route, deal) = racers, running
    for _ in range(20):
        wait(9 * 60), save(bruno, deal, 1), end_races()
    problem(anna.get(f"deals/{deal['id']}/solution"), 403, "solution_sealed")
    wait(11 * 60)  # in a tunnel, and nobody has looked meanwhile
    save(bruno, deal, None), wait(3600), end_races()
    assert column(anna.read(route), "winner") == [False, True]


def test_an_open_tab_alone_does_not_seal_a_deal_for_ever(racers, running, wait):
    for _ in range(14):
        wait(9 * 60)
        state = racers[0].read(running[0])["state"]
    assert state == "deserted"


def test_a_host_who_goes_off_to_send_the_link_is_still_host(racers, wait):
    anna, bruno = racers
    route = lobby(anna, bruno)
    wait(150)
    seen = bruno.read(route)
    assert (column(seen, "host"), column(seen, "away")) == ([True, False], [True, False])
    problem(bruno.post(f"{route}/start"), 403, "not_host")
    answer(anna.post(f"{route}/start"))


def test_a_host_who_is_gone_for_long_hands_over_until_they_are_back(racers, wait):
    anna, bruno = racers
    route = lobby(anna)
    wait(40 * 60), end_races()
    assert column(answer(bruno.put(f"{route}/seat")), "host") == [True]
    assert column(anna.read(route), "host") == [True, False]


def test_a_closed_tab_holds_no_seat_and_is_left_out_of_the_race(stranger, wait):
    host, *closed = [stranger.sign_up() for _ in range(8)]
    route, late = lobby(host, *closed), stranger.named("late")
    problem(late.put(f"{route}/seat"), 409, "race_full")
    wait(91)
    problem(host.post(f"{route}/start"), 409, "too_few_racers")
    answer(late.put(f"{route}/seat"))
    assert len(closed[0].read(route)["racers"]) == 3
    assert len(answer(host.post(f"{route}/start"))["racers"]) == 3
    problem(closed[1].get(route), 404, "not_found")


def test_the_places_stay_when_a_finisher_deletes_their_account(stranger):
    first, second, third = players = [stranger.sign_up() for _ in range(3)]
    route = lobby(third, second, first)
    deal = start(third, route)
    for player in (*players, first):
        player.submit(deal)
    assert column(third.read(route), "place") == [3, 2, 1]
    first.delete("me")
    race = third.read(route)
    assert (race["state"], race["finishers"], column(race, "place")) == ("finished", 3, [3, 2])
    assert second.read("me/export")["races"][0]["moves"].split() == line_of(deal)


def test_a_guest_who_beat_their_own_account_brings_the_win_to_it(stranger):
    account, guest = stranger.named("nonna"), stranger.sign_up()
    route = lobby(account, guest)
    deal = start(account, route)
    guest.submit(deal), account.submit(deal)
    answer(guest.post("tokens", {"username": "nonna", "password": PASSWORD}), 201)
    assert column(account.read(route), "winner") == [True]


def test_whichever_of_two_wins_overtakes_the_other_the_winner_is_first(transactional_db):
    players, winners = [Caller().named(name) for name in ("anna", "bruno")], set()
    for step in count():
        route = lobby(*players)
        deal = start(players[0], route)
        if not (wins := overtaken(*(partial(one.submit, deal) for one in players), step)):
            break
        assert [win.status_code for win in wins] == [201, 201]
        race = Race.objects.get(deal=deal["id"])
        in_order = list(race.racers.order_by("place"))
        assert [(one.place, one.player == race.winner) for one in in_order] == [(1, 1), (2, 0)]
        assert in_order[0].finished_at <= in_order[1].finished_at
        winners.add(race.winner.username)
    assert winners == ({"bruno"} if connection.vendor == "sqlite" else {"anna", "bruno"})


def test_a_race_is_on_a_fair_deal(racers, running):
    assert racers[0].read(running[0])["fair"] is True
    assert racers[0].read(f"deals/{running[1]['id']}")["fair"] is True


def test_a_race_says_so_if_no_fair_deal_was_found_in_time(racers, monkeypatch):
    monkeypatch.setattr(holding, "FAIR_SEARCH", 0)
    route = lobby(*racers)
    deal = start(racers[0], route)
    assert racers[0].read(route)["fair"] is None
    assert racers[0].read(f"deals/{deal['id']}")["winnable"]


def test_a_deal_that_was_held_for_nothing_goes_back_to_the_reserve(racers, wait):
    racers[0].post(f"{lobby(*racers)}/start")
    held = Race.objects.get().held_deal
    for racer in racers:
        racer.delete("me")
    wait(301), end_races()
    held.refresh_from_db()
    assert (held.shelf, held.secret) == (Shelf.RESERVE, True)


def test_an_invitation_says_who_invites_to_what_and_whether_it_is_open(racers, stranger, wait):
    def state(route):
        invitation = stranger.read(f"{route}/invitation")
        return invitation["state"], invitation["open"]

    anna = racers[0]
    route, forgotten = lobby(*racers, difficulty="easy"), lobby(anna)
    invitation = stranger.read(f"{route}/invitation")
    facts = [invitation[name] for name in ("host", "game", "difficulty", "racers", "seats")]
    assert facts == ["anna", "three-hills", "easy", 2, 8]
    assert state(route) == ("lobby", True)
    for _ in range(6):
        stranger.sign_up().put(f"{route}/seat")
    assert state(route) == ("full", False)
    deal = start(anna, route)
    assert state(route) == ("begun", False)
    anna.submit(deal), wait(3601), end_races()
    assert [state(route), state(forgotten)] == [("finished", False), ("deserted", False)]
    assert len(anna.read("me/races")["results"]) == 1
    wait(7 * 86_400), end_races()
    for gone in (forgotten, "races/0123456789abcdef"):
        problem(stranger.get(f"{gone}/invitation"), 404, "not_found")
