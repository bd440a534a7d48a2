import pytest

from clubs.models import Club
from clubs.tasks import clear_empty_clubs
from tests.clients import Caller, answer, at_once, problem
from tests.gatherings import found, join


def names(player, route):
    return [row.get("name") or row["player"] for row in player.read(route)["results"]]


@pytest.fixture
def people(stranger):
    return [stranger.named(name) for name in ("anna", "bruno", "carla")]


def test_a_code_is_read_as_people_type_it_and_joining_twice_is_harmless(people):
    anna, bruno, _ = people
    club = found(anna)
    typed = {"invite_code": f" {club['invite_code'][:5]}-{club['invite_code'][5:]}\n".lower()}
    assert [join(bruno, typed).status_code for _ in range(2)] == [201, 200]
    assert names(bruno, f"{club['route']}/members") == ["anna", "bruno"]
    assert [(c["owner"], c["size"]) for c in bruno.read("clubs")["results"]] == [(anna.id, 2)]


def test_a_replaced_code_stops_working(people):
    anna, bruno, _ = people
    club = found(anna)
    replaced = answer(anna.post(f"{club['route']}/invite-code"))
    problem(join(bruno, club), 404, "unknown_invite_code")
    answer(join(bruno, replaced), 201)


def test_only_the_owner_runs_the_club_and_a_removed_member_stays_out(people):
    anna, bruno, carla = people
    club = found(*people)
    route = club["route"]
    tries = [bruno.delete(f"{route}/members/{carla.id}"), bruno.delete(route)]
    tries += [bruno.post(f"{route}/invite-code"), bruno.patch(route, {"owner": bruno.id})]
    for refusal in tries:
        problem(refusal, 403, "not_owner")
    assert anna.delete(f"{route}/members/{carla.id}").status_code == 204
    problem(join(carla, club), 404, "unknown_invite_code")
    problem(anna.patch(route, {"owner": carla.id, "name": "Other"}), 404, "not_found")
    assert anna.read(route)["name"] == "Circolo"


def test_a_club_always_has_one_owner_until_nobody_is_left(people):
    anna, bruno, carla = people
    route = found(*people)["route"]
    assert answer(anna.patch(route, {"owner": carla.id}))["owner"] == carla.id
    assert answer(carla.patch(route, {"owner": bruno.id}))["owner"] == bruno.id
    bruno.delete("me")
    assert carla.read(route)["owner"] == anna.id
    anna.delete(f"{route}/members/me")
    assert carla.read(route)["owner"] == carla.id
    carla.delete(f"{route}/members/{carla.id}")
    assert not Club.objects.exists()


def test_a_club_whose_last_account_is_deleted_is_gone_too(people):
    club = found(people[0])
    people[0].delete("me")
    problem(join(people[1], club), 404, "unknown_invite_code")
    clear_empty_clubs()
    assert not Club.objects.exists()


def test_a_rush_does_not_overfill_a_club(transactional_db, monkeypatch):
    monkeypatch.setattr("clubs.membership.MOST_MEMBERS", 3)
    club, players = found(Caller().sign_up()), [Caller().sign_up() for _ in range(6)]
    joins = at_once(*(lambda player=player: join(player, club) for player in players))
    assert sorted(response.status_code for response in joins) == [201] * 2 + [409] * 4


@pytest.mark.parametrize("name", ["", " \n", "a\u202eb", "\u200d", "x" * 61, "\ud800"], ids=ascii)
def test_a_name_must_be_visible_text(player, name):
    problem(player.post("clubs", {"name": name}), 400, "invalid")


def test_a_clubs_boards_hold_its_members_listed_or_not(people, stranger, hasty_solver):
    anna, bruno, carla = people
    club = found(anna, bruno)
    bruno.patch("me", {"listed": False})
    for player in people:
        player.win()
    boards = [f"deals/{anna.daily()['id']}/leaderboard", "leaderboards/daily/today"]
    for board in [*boards, "leaderboards/streaks"]:
        route = f"{board}?club={club['id']}"
        assert sorted(names(anna, route)) == ["anna", "bruno"]
        problem(carla.get(route), 404, "not_found")
        problem(stranger.get(route), 401, "not_authenticated")


def test_weekly_standings_run_from_monday_to_sunday(people, clock, hasty_solver):
    anna, bruno, _ = people
    route = f"{found(*people)['route']}/standings"
    bruno.win()
    clock("2027-03-14 12:00")
    bruno.win(), anna.win(), anna.win("2027-03-15")
    week = anna.read(route)
    rows = [(row["rank"], row["player"], row["wins"]) for row in week["results"]]
    assert rows == [(1, "bruno", 2), (2, "anna", 1), (3, "carla", 0)]
    assert (week["monday"], week["sunday"]) == ("2027-03-08", "2027-03-14")
    assert [row["rank"] for row in anna.read(f"{route}?week=2027-03-21")["results"]] == [1, 2, 2]
    problem(anna.get(f"{route}?week=9999-12-31"), 400, "invalid")


def test_foundings_and_joinings_at_once_stop_at_the_limit(transactional_db):
    player, host = Caller().sign_up(), Caller().sign_up()
    for _ in range(17):
        found(player)
    joinings = [lambda club=club: join(player, club) for club in [found(host) for _ in range(5)]]
    answers = at_once(*joinings, *[lambda: player.post("clubs", {"name": "One more"})] * 10)
    assert sorted(one.status_code for one in answers) == [201] * 3 + [409] * 12
    assert len(player.read("clubs")["results"]) == 20
