"""A week that has ended keeps its winners, whatever happens to the club afterwards."""

import pytest
from django.core.management import call_command
from django.db import connection
from django.test.utils import CaptureQueriesContext

from accounts.models import Player
from deals.models import Deal
from results.models import KeptWeek, Result
from tests.clients import PASSWORD, answer, page_of, problem
from tests.gatherings import found, join

pytestmark = pytest.mark.usefixtures("hasty_solver")

FIRST_WEEK, MONDAY, TUESDAY = "2027-03-08", "2027-03-15 09:00", "2027-03-16 09:00"


class Circle:
    """In its first week Anna, who is a guest, wins two games, and Bruno one."""

    def __init__(self, stranger):
        self.bruno, self.anna = stranger.named("bruno"), stranger.sign_up()
        self.anna.patch("me", {"display_name": "Anna"})
        self.club = found(self.bruno, self.anna)
        self.route = self.club["route"]
        self.anna.win(), self.anna.win(game="marina-golf"), self.bruno.win()

    def rows(self, week=FIRST_WEEK):
        rows = self.bruno.read(f"{self.route}/standings?week={week}")["results"]
        return [(row["rank"], row["player"], row["wins"]) for row in rows]

    def winners(self):
        weeks = self.bruno.read(f"{self.route}/weeks")["results"]
        return {week["monday"]: [row["player"] for row in week["winners"]] for week in weeks}


AS_IT_ENDED = [(1, "Anna", 2), (2, "bruno", 1)]


@pytest.fixture
def circle(stranger):
    return Circle(stranger)


def win_three(player):
    for game in ("three-hills", "marina-golf", "hillside-steps"):
        player.win(game=game)


def test_a_week_has_winners_once_it_ends_and_is_final_once_its_sunday_closes(circle, clock):
    assert circle.winners() == {}
    for moment, final in (MONDAY, False), (TUESDAY, True):
        clock(moment)
        [week] = circle.bruno.read(f"{circle.route}/weeks")["results"]
        assert (week["sunday"], week["final"]) == ("2027-03-14", final)
    clock("2027-03-22 09:00")
    assert circle.winners() == {"2027-03-15": [], FIRST_WEEK: ["Anna"]}


@pytest.mark.parametrize("moment", [MONDAY, TUESDAY])
@pytest.mark.parametrize("way", ["leaves", "is removed"])
def test_a_winner_who_goes_stays_in_past_weeks_only(circle, clock, moment, way):
    clock(moment)
    circle.anna.win()
    caller = circle.anna if way == "leaves" else circle.bruno
    assert caller.delete(f"{circle.route}/members/{circle.anna.id}").status_code == 204
    assert (circle.rows(), circle.rows("2027-03-15")) == (AS_IT_ENDED, [(1, "bruno", 0)])
    assert [week["wins"] for week in circle.anna.read("me/export")["club_weeks"]] == [2]

    for _ in range(2):
        answer(join(circle.anna, circle.bruno.read(circle.route)), 201)
        assert circle.rows() == AS_IT_ENDED
        circle.anna.delete(f"{circle.route}/members/me")
    circle.bruno.delete(circle.route)
    assert not KeptWeek.objects.exists()


@pytest.mark.parametrize("way", ["by herself", "after leaving", "by an admin"])
def test_a_deleted_winner_keeps_the_place_and_loses_the_name(circle, clock, way):
    clock(TUESDAY)
    if way == "after leaving":
        circle.anna.delete(f"{circle.route}/members/me")
    if way == "by an admin":
        Player.objects.filter(pk=circle.anna.id).delete()
    else:
        assert circle.anna.delete("me").status_code == 204
    assert circle.rows() == [(1, "Former member", 2), (2, "bruno", 1)]
    [week] = circle.bruno.read(f"{circle.route}/weeks")["results"]
    assert [row["player_id"] for row in week["winners"]] == [None]


def test_a_week_is_of_those_who_joined_by_their_own_sunday(circle, stranger, clock):
    roman = stranger.named("roman", timezone="Europe/Rome")
    texan = stranger.named("texan", timezone="America/Chicago")
    win_three(roman)
    clock("2027-03-14 23:30")
    join(roman, circle.club), join(texan, circle.club)
    roman.move_to("America/Chicago"), texan.move_to("Europe/Rome")
    assert circle.rows() == [*AS_IT_ENDED, (3, "texan", 0)]


def test_a_merge_changes_no_final_week(circle, stranger, clock):
    """Not by the wins that it brings, nor by measuring them against a par that fell since."""
    outsider = stranger.sign_up()
    win_three(outsider)
    clock(TUESDAY)
    before = circle.bruno.read(f"{circle.route}/standings?week={FIRST_WEEK}")
    Deal.objects.update(par=1)
    answer(outsider.post("tokens", {"username": "bruno", "password": PASSWORD}), 201)
    assert circle.bruno.read(f"{circle.route}/standings?week={FIRST_WEEK}") == before

    answer(circle.anna.post("tokens", {"username": "bruno", "password": PASSWORD}), 201)
    assert [(rank, wins) for rank, _, wins in circle.rows()] == [(1, 2)]


def test_a_win_that_an_admin_hides_leaves_a_kept_week_too(circle, clock, admin_client):
    clock(TUESDAY)
    circle.anna.delete(f"{circle.route}/members/me")
    admin_client.force_login(Player.objects.get(is_superuser=True))
    wins = list(Result.objects.filter(player=circle.anna.id).values_list("pk", flat=True))
    admin_client.post(page_of(Result, "changelist"), {"action": "hide", "_selected_action": wins})
    assert circle.winners() == {FIRST_WEEK: ["bruno"]}


def test_past_weeks_come_by_the_page_in_as_many_queries_as_one(circle, stranger, clock):
    def read(route):
        with CaptureQueriesContext(connection) as queries:
            return circle.bruno.read(route), len(queries)

    clock(TUESDAY)
    _, for_one = read(f"{circle.route}/weeks")
    for _ in range(3):
        join(stranger.sign_up(), circle.club)
    circle.anna.delete(f"{circle.route}/members/me")
    clock("2027-05-04 09:00")
    first, queries = read(f"{circle.route}/weeks")
    last, _ = read(first["next"].partition("/api/v1/")[2])
    assert (len(first["results"]), queries, last["next"]) == (6, for_one, None)
    assert [week["monday"] for week in last["results"]] == ["2027-03-15", FIRST_WEEK]
    assert read(f"{circle.route}/weeks?week=2001-01-01")[0]["results"] == []
    problem(circle.bruno.get(f"{circle.route}/weeks?week=0001-01-01"), 400, "invalid")


def test_the_week_as_text(circle, stranger):
    join(stranger.named("idle"), circle.club)
    assert circle.bruno.read(f"{circle.route}/standings")["share"].splitlines() == [
        "Pazienza · Circolo · 2027-03-08 – 2027-03-14",
        "🥇 Anna · 2 wins · par",
        "🥈 bruno · 1 win · par",
        "http://testserver",
    ]


@pytest.mark.slow
def test_weeks_from_before_the_upgrade_have_their_winners(transactional_db, stranger, clock):
    circle, latecomer = Circle(stranger), stranger.named("late", timezone="Europe/Rome")
    win_three(latecomer)
    clock("2027-03-14 23:30")
    join(latecomer, circle.club)
    clock(TUESDAY)
    call_command("migrate", "clubs", "0001", verbosity=0)
    call_command("migrate", verbosity=0)
    circle.anna.delete(f"{circle.route}/members/me")
    assert circle.rows() == AS_IT_ENDED
