"""Every operation in the schema, aimed at one player's things by people who are not that player."""

from types import SimpleNamespace

import pytest

from accounts.tasks import send_mail
from deals.models import Deal
from tests.clients import PASSWORD, QUICK_GAME, answer, line_of, shipped
from tests.clubs.test_clubs import found
from tests.contests.test_challenges import challenge_from
from tests.contests.test_races import lobby

# operation: (a stranger's status, any other outsider's status)
EXPECTED = {
    **dict.fromkeys(["list_games", "get_game", "list_numbered", "get_numbered"], (200, 200)),
    **dict.fromkeys(["get_today", "get_day", "get_daily", "get_deal"], (200, 200)),
    **dict.fromkeys(["get_position", "get_result", "get_leaderboard"], (200, 200)),
    **dict.fromkeys(["get_day_leaderboard", "get_streak_leaderboard"], (200, 200)),
    **dict.fromkeys(["get_challenge", "get_challenge_leaderboard"], (200, 200)),
    **dict.fromkeys(["create_deal", "sign_up"], (201, 201)),
    "log_in": (401, 401),
    "ask_password_reset": (204, 204),
    "reset_password": (400, 400),
    # These touch only the caller's own things.
    **dict.fromkeys(["get_me", "update_me", "export_me", "list_tokens"], (401, 200)),
    **dict.fromkeys(["get_streaks", "get_stats", "list_my_results"], (401, 200)),
    **dict.fromkeys(["list_my_progress", "get_progress", "save_progress"], (401, 200)),
    **dict.fromkeys(["list_clubs", "list_my_races", "list_my_challenges"], (401, 200)),
    **dict.fromkeys(["start_deal", "get_hint", "get_review", "take_challenge"], (401, 200)),
    **dict.fromkeys(["create_club", "create_race"], (401, 201)),
    **dict.fromkeys(["withdraw_from_challenge", "log_out", "delete_me"], (401, 204)),
    "submit_result": (401, 422),
    "create_challenge": (401, 409),
    # These would reach into the owner's.
    "get_solution": (401, 403),
    "join_race": (401, 409),
    **dict.fromkeys(["get_race", "start_race", "leave_race", "revoke_token"], (401, 404)),
    **dict.fromkeys(["get_club", "update_club", "delete_club", "join_club"], (401, 404)),
    **dict.fromkeys(["list_members", "remove_member", "get_standings"], (401, 404)),
    "replace_invite_code": (401, 404),
}
LAST = ["withdraw_from_challenge", "log_out", "delete_me"]


@pytest.fixture
def world(stranger, hasty_solver):
    owner, former = stranger.named("owner", email="owner@example.org"), stranger.named("former")
    shipped()
    deal = owner.daily()
    owner.put(f"deals/{deal['id']}/progress", {"moves": line_of(deal)[:-1]})
    result = answer(owner.submit(deal), 201)["result"]
    club = found(owner, former, name="Segreto")
    owner.delete(f"{club['route']}/members/{former.id}")
    race = lobby(owner, stranger.sign_up())
    owner.post(f"{race}/start")
    ids = {
        "slug": QUICK_GAME,
        "number": 1,
        "date": "today",
        "deal_id": deal["id"],
        "result_id": result["id"],
        "club_id": club["id"],
        "player_id": owner.id,
        "token_id": owner.read("me/tokens")["results"][0]["id"],
        "challenge_id": challenge_from(owner, deal).partition("/")[2],
        "race_id": race.partition("/")[2],
    }
    bodies = {
        "log_in": {"username": "owner", "password": "a guess"},
        "sign_up": {},
        "update_me": {"id": owner.id, "listed": False},
        "reset_password": {"code": f"{owner.id}.0-0", "password": PASSWORD},
        "ask_password_reset": {"email": "owner@example.org"},
        "join_club": {"invite_code": club["invite_code"]},
    }
    secrets = [
        *("owner@example.org", "Segreto", owner.token, Deal.objects.get(race__isnull=False).id),
        *(owner.read(club["route"])["invite_code"], "".join(line_of(deal)[-10:-2])),
    ]
    views = ["me/export", club["route"], f"{club['route']}/members", race]
    return SimpleNamespace(**locals())


def operations(caller):
    paths = caller.read("schema")["paths"]
    return {
        operation["operationId"]: (method, path.removeprefix("/api/v1/"))
        for path, methods in paths.items()
        for method, operation in methods.items()
    }


def test_every_operation_is_covered(stranger):
    assert operations(stranger).keys() == EXPECTED.keys()


@pytest.mark.parametrize("who", ["stranger", "guest", "another player", "former member"])
@pytest.mark.parametrize("way_out", LAST[1:])
def test_nobody_reads_or_changes_what_is_not_theirs(world, stranger, who, way_out):
    caller = {
        "stranger": lambda: stranger,
        "guest": stranger.sign_up,
        "another player": lambda: stranger.named("another"),
        "former member": lambda: world.former,
    }[who]()
    before = [world.owner.read(view) for view in world.views]
    routes = operations(stranger)
    for name in [*(name for name in routes if name not in LAST), LAST[0], way_out]:
        method, path = routes[name]
        body = world.bodies.get(name, {"moves": [], "name": "Mine", "game": QUICK_GAME})
        response = caller.send(method, path.format(**world.ids), body)
        assert response.status_code == EXPECTED[name][who != "stranger"], (name, response.text)
        bare = response.text.translate(str.maketrans("", "", ' ,"'))
        assert not [secret for secret in world.secrets if secret in bare], name
    send_mail()  # anyone may have a code sent to the owner
    assert [world.owner.read(view) for view in world.views] == before
