from datetime import timedelta

import pytest
from django.utils import timezone

from contests.models import Race
from contests.tasks import end_races
from tests.clients import Caller, answer, at_once, line_of, problem
from tests.gatherings import lobby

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
