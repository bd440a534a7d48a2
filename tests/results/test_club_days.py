import pytest
from django.db import connection
from django.test.utils import CaptureQueriesContext

from accounts.models import Player
from results.models import Result
from tests.clients import line_of, padded_line, problem
from tests.gatherings import found, join

pytestmark = pytest.mark.usefixtures("hasty_solver")


@pytest.fixture
def people(stranger):
    return [stranger.named(name) for name in ("anna", "bruno", "carla", "dario")]


def test_the_grid_has_every_member_and_each_wins_moves_over_par(people):
    anna, bruno, carla, outsider = people
    route = f"{found(anna, bruno, carla)['route']}/days"
    alleys = carla.daily(game="seven-alleys")
    loose = padded_line(alleys, 1)
    over = len(loose) - len(line_of(alleys))
    carla.patch("me", {"listed": False})
    carla.submit(alleys, loose), carla.win(), outsider.win()
    bruno.post(f"deals/{bruno.daily()['id']}/hint", {"moves": []}), bruno.win()
    first, second, third = anna.read(f"{route}/today")["results"]
    assert (first["player"], first["wins"], first["over_par"]) == ("carla", 2, over)
    cell = {"move_count": len(loose), "over_par": over, "assisted": False}
    assert first["games"]["seven-alleys"] == cell
    assert (second["rank"], second["games"]["three-hills"]["assisted"]) == (2, True)
    assert (third["rank"], third["you"], third["games"]) == (3, True, {})

    Result.objects.filter(player=bruno.id).update(hidden=True)
    Player.objects.filter(pk=carla.id).update(is_active=False)
    assert [row["games"] for row in anna.read(f"{route}/today")["results"]] == [{}, {}]
    problem(anna.get(f"{route}/2027-04-01"), 404, "not_found")


def test_clubmates_count_once_over_all_clubs_and_cost_no_more_queries(people, stranger):
    anna, bruno, carla, outsider = people
    family, office = found(anna, bruno, name="Family"), found(carla, anna, bruno, name="Office")
    found(bruno, outsider)
    for player in people:
        player.win()
    carla.win(game="marina-golf")

    def read():
        with CaptureQueriesContext(connection) as queries:
            return anna.read("me/clubmates/today"), len(queries)

    day, few = read()
    assert (day["players"], day["games"]) == (2, {"three-hills": 2, "marina-golf": 1})
    leaders = [(one["player"], one["wins"], one["club"]) for one in day["leaders"]]
    assert leaders == [("carla", 2, office["id"]), ("bruno", 1, family["id"])]
    for _ in range(3):
        join(other := stranger.sign_up(), family), other.win()
    day, many = read()
    assert (day["players"], len(day["leaders"]), many) == (5, 3, few)


def test_the_streak_says_whether_there_are_clubmates_to_ask_about(people):
    anna, bruno, carla, dario = people
    found(anna, bruno), found(carla)
    told = [one.read("me/streaks")["has_clubmates"] for one in (anna, bruno, carla, dario)]
    assert told == [True, True, False, False]
