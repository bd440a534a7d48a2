"""All that follows a race's first win."""

from datetime import timedelta

import pytest
from django.utils import timezone

from contests.models import Race
from contests.tasks import end_races
from deals.models import Deal
from tests.clients import PASSWORD, Caller, answer, at_once, line_of, problem
from tests.gatherings import lobby

pytestmark = pytest.mark.usefixtures("hasty_solver")


@pytest.fixture
def wait(clock):
    return lambda seconds: clock(timezone.now().replace(tzinfo=None) + timedelta(seconds=seconds))


@pytest.fixture
def three(stranger):
    return [stranger.named(name) for name in ("anna", "bruno", "carla")]


@pytest.fixture
def run(wait):
    """Starts a lobby, and lets these finish ten seconds apart. Gives the route and the deal."""

    def start(route, host, *finishers):
        answer(host.post(f"{route}/start"))
        wait(4)
        deal = {"id": host.read(route)["deal"]}
        for finisher in finishers:
            wait(10)
            answer(finisher.submit(deal), 201)
        return route, deal

    return start


def table(viewer, route, *names):
    racers = viewer.read(f"{route}/result")["racers"]
    return [(racer["player"], *(racer[name] for name in names)) for racer in racers]


def score(viewer, route):
    return dict(table(viewer, route, "wins")), viewer.read(f"{route}/result")["races_together"]


def rematch(player, route, status):
    return "races/" + answer(player.post(f"{route}/rematch"), status)["id"]


def save(player, deal, count):
    answer(player.put(f"deals/{deal['id']}/progress", {"moves": line_of(deal)[:count]}))


def is_helped(player, deal):
    return player.read(f"deals/{deal['id']}/progress")["assisted"]


def test_there_is_no_result_replay_or_rematch_before_the_first_win_or_for_outsiders(three, run):
    anna, bruno, carla = three
    route, deal = run(lobby(anna, bruno), anna)
    asks = [("get", f"{route}/result"), ("get", f"{route}/replays"), ("post", f"{route}/rematch")]
    for ask in asks:
        problem(bruno.send(*ask), 409, "race_not_over")
    anna.submit(deal)
    for ask in asks:
        problem(carla.send(*ask), 404, "not_found")
    assert Race.objects.count() == 1


def test_the_result_follows_those_who_play_on(three, run, wait):
    anna, bruno, carla = three
    route, deal = run(lobby(*three), anna, bruno)
    seen = bruno.get(f"{route}/result")
    assert bruno.get(f"{route}/result", HTTP_IF_NONE_MATCH=seen["ETag"]).status_code == 304
    save(carla, deal, -1)
    assert table(bruno, route, "place", "percent", "playing") == [
        ("bruno", 1, 100, False),
        ("carla", None, 97, True),
        ("anna", None, 0, True),
    ]
    wait(121)
    answer(anna.post(f"deals/{deal['id']}/hint", {"moves": []}))
    anna.submit(deal)
    assert table(bruno, route, "place", "seconds", "assisted", "playing") == [
        ("bruno", 1, 10, False, False),
        ("anna", 2, 131, True, False),
        ("carla", None, None, False, False),
    ]


def test_leaving_for_the_result_is_stopping_until_the_next_move(three, run):
    anna, bruno, _ = three
    route, deal = run(lobby(anna, bruno), anna, anna)
    bruno.delete(f"{route}/seat")
    assert table(bruno, route, "playing")[1] == ("bruno", False)
    save(bruno, deal, 3)
    assert table(anna, route, "playing")[1] == ("bruno", True)


def test_a_rematch_is_one_lobby_that_the_others_are_offered(three, run):
    anna, bruno, carla = three
    route, deal = run(lobby(*three, difficulty="easy"), anna, anna)
    assert anna.read(f"{route}/result")["rematch"] is None
    again = rematch(bruno, route, 201)
    assert anna.read(f"{route}/result")["rematch"] == {
        "id": again.removeprefix("races/"),
        "host": "bruno",
        "state": "lobby",
        "open": True,
        "joined": False,
    }
    assert rematch(bruno, route, 200) == rematch(anna, route, 200) == again
    assert table(carla, route, "in_rematch", "playing") == [
        ("anna", True, False),
        ("bruno", True, False),
        ("carla", False, True),
    ]
    assert run(again, bruno)[1] != deal
    assert (anna.read(again)["game"], anna.read(again)["difficulty"]) == ("three-hills", "easy")
    assert rematch(anna, route, 200) == again
    assert not carla.read(f"{route}/result")["rematch"]["open"]
    problem(carla.post(f"{route}/rematch"), 409, "race_closed")


@pytest.mark.parametrize("way", ["leaves", "is deleted", "never comes back"])
def test_a_rematch_whose_host_has_gone_is_not_offered_and_blocks_no_other(three, run, wait, way):
    anna, bruno, carla = three
    route, _ = run(lobby(*three), anna, anna)
    first = rematch(anna, route, 201)
    {
        "leaves": lambda: anna.delete(f"{first}/seat"),
        "is deleted": lambda: anna.delete("me"),
        "never comes back": lambda: wait(3601),
    }[way]()
    assert bruno.read(f"{route}/result")["rematch"] is None
    second = rematch(bruno, route, 201)
    assert rematch(carla, route, 200) == second != first
    answer(bruno.post(f"{second}/start"))


def test_racers_who_ask_for_a_rematch_at_once_get_the_same_one(transactional_db, run):
    racers = [Caller().sign_up() for _ in range(4)]
    route, _ = run(lobby(*racers), racers[0], racers[0])
    asked = at_once(*(lambda one=one: one.post(f"{route}/rematch") for one in 2 * racers))
    assert sorted(reply.status_code for reply in asked) == [200] * 7 + [201]
    [again] = {reply.json()["id"] for reply in asked}
    assert len(racers[0].read(f"races/{again}")["racers"]) == 4


def test_the_score_runs_over_the_races_that_all_of_these_players_were_in(three, run, stranger):
    anna, bruno, carla = three
    first, _ = run(lobby(*three), anna, anna, bruno)
    second = rematch(bruno, first, 201)
    rematch(anna, first, 200)
    run(second, bruno, bruno)
    run(lobby(anna, stranger.sign_up()), anna, anna)
    deserted, _ = run(lobby(anna, bruno), anna)
    anna.delete(f"{deserted}/seat"), bruno.delete(f"{deserted}/seat")
    third, _ = run(lobby(bruno, anna), bruno, anna)
    fourth, _ = run(lobby(*three), anna, carla)
    assert score(anna, first) == ({"anna": 1, "bruno": 0, "carla": 0}, 1)
    assert score(anna, second) == score(anna, deserted) == ({"anna": 1, "bruno": 1}, 2)
    assert score(bruno, third) == ({"anna": 2, "bruno": 1}, 3)
    assert score(bruno, fourth) == ({"anna": 1, "bruno": 0, "carla": 1}, 2)


def test_replays_are_the_finishers_games_and_ones_own_and_count_as_help(three, run):
    anna, bruno, carla = three
    route, deal = run(lobby(*three), anna, anna)
    save(bruno, deal, 5), save(carla, deal, 7)
    won = {"player": "anna", "player_id": anna.id, "you": True, "place": 1, "moves": line_of(deal)}
    assert anna.read(f"{route}/replays")["games"] == [won]
    bruno.read(f"{route}/result")
    assert [is_helped(racer, deal) for racer in three] == [False] * 3
    assert bruno.read(f"{route}/replays")["games"] == [
        won | {"you": False},
        {
            "player": "bruno",
            "player_id": bruno.id,
            "you": True,
            "place": None,
            "moves": line_of(deal)[:5],
        },
    ]
    bruno.submit(deal), carla.submit(deal)
    assert len(anna.read(f"{route}/replays")["games"]) == 3
    assert is_helped(anna, deal)
    assert table(anna, route, "assisted") == [("anna", False), ("bruno", True), ("carla", False)]


def test_no_replay_is_given_of_a_deal_that_is_sealed_again(three, run):
    anna, bruno, _ = three
    route, deal = run(lobby(anna, bruno), anna, anna)
    Deal.objects.filter(pk=deal["id"]).update(raced_until=timezone.now() + timedelta(hours=1))
    problem(bruno.get(f"{route}/replays"), 403, "solution_sealed")
    assert not is_helped(bruno, deal)


def test_it_all_survives_the_winners_deletion_and_keeps_no_name(three, run):
    anna, bruno, carla = three
    route, deal = run(lobby(*three), anna, anna, bruno)
    assert anna.delete("me").status_code == 204
    end_races()
    carla.submit(deal)
    result = bruno.read(f"{route}/result")
    assert (result["state"], result["finishers"], result["races_together"]) == ("finished", 3, 1)
    assert table(bruno, route, "place", "wins") == [("bruno", 2, 0), ("carla", 3, 0)]
    assert [game["place"] for game in bruno.read(f"{route}/replays")["games"]] == [2, 3]
    [listed] = bruno.read("me/races")["results"]
    assert (listed["state"], listed["winner"], listed["place"]) == ("finished", None, 2)
    assert listed["rivals"] == [{"player": "carla", "player_id": carla.id, "place": 3}]
    assert rematch(bruno, route, 201) == rematch(carla, route, 200)
    for view in (route, f"{route}/result", f"{route}/replays", "me/races", "me/export"):
        assert "anna" not in bruno.get(view).text


def test_a_guests_place_score_and_rematch_go_to_their_account(three, run, stranger):
    (anna, bruno, _), guest = three, stranger.sign_up()
    run(lobby(anna, bruno), anna, anna)
    route, _ = run(lobby(guest, bruno), guest, guest, bruno)
    again = rematch(guest, route, 201)
    answer(guest.post("tokens", {"username": "anna", "password": PASSWORD}), 201)
    assert table(anna, route, "you", "place", "wins") == [
        ("anna", True, 1, 2),
        ("bruno", False, 2, 0),
    ]
    assert anna.read(f"{route}/result")["rematch"]["joined"]
    assert rematch(anna, route, 200) == again
    assert bruno.read("me/races")["results"][0]["winner"] == "anna"


def test_a_guest_who_beat_their_own_account_is_one_racer_afterwards(three, run, stranger):
    (anna, bruno, _), guest = three, stranger.sign_up()
    route, _ = run(lobby(anna, bruno, guest), anna, guest, anna, bruno)
    answer(guest.post("tokens", {"username": "anna", "password": PASSWORD}), 201)
    assert table(anna, route, "place", "wins") == [("anna", 1, 1), ("bruno", 3, 0)]
    assert [race["place"] for race in anna.read("me/races")["results"]] == [1]


def test_the_list_gives_each_races_state_in_a_few_queries(three, run, django_assert_num_queries):
    anna, bruno, _ = three
    run(lobby(*three), anna, bruno, anna)
    run(lobby(anna, bruno), anna)
    lobby(anna)
    with django_assert_num_queries(3):
        races = anna.read("me/races")["results"]
    assert [(one["state"], one["winner"], one["place"], len(one["rivals"])) for one in races] == [
        ("lobby", None, None, 0),
        ("running", None, None, 1),
        ("finished", "bruno", 2, 2),
    ]
