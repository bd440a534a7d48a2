import pytest

from tests.api.operations import operations
from tests.clients import Caller, answer, problem
from tests.gatherings import join

BOARDS = [
    *("get_leaderboard", "get_day_leaderboard", "get_streak_leaderboard", "get_standings"),
    *("get_challenge_leaderboard", "get_club_day", "get_clubmates", "list_past_weeks"),
]


@pytest.fixture
def routes(world, stranger):
    known = operations(stranger)
    return {name: known[name][1].format(**world.ids) for name in BOARDS}


def test_a_board_is_sent_again_only_once_it_has_changed(world, routes, stranger, clock):
    tags = {name: world.owner.get(route)["ETag"] for name, route in routes.items()}
    for name, route in routes.items():
        for tag in (tags[name], f'"older", W/{tags[name]}'):  # a proxy that compresses weakens it
            same = world.owner.get(route, HTTP_IF_NONE_MATCH=tag)
            assert (same.status_code, same.content, same["ETag"]) == (304, b"", tags[name])
            assert same["Cache-Control"] == "private, no-cache"
            assert "Authorization" in same["Vary"]
    rival = stranger.sign_up()
    join(rival, world.owner.read(world.club["route"]))
    rival.put(f"challenges/{world.ids['challenge_id']}/entry"), rival.submit(world.deal)
    for name, route in routes.items():
        if name == "list_past_weeks":
            clock("2027-03-17 14:00")
        assert answer(world.owner.get(route, HTTP_IF_NONE_MATCH=tags[name])), name


def test_a_tag_gets_nobody_else_the_callers_answer(world, routes, stranger):
    for route in routes.values():
        tag = world.owner.get(route)["ETag"]
        assert stranger.get(route, HTTP_IF_NONE_MATCH=tag).status_code in (200, 401)
        problem(Caller("revoked").get(route, HTTP_IF_NONE_MATCH=tag), 401, "invalid_token")
    outside = world.former.get(routes["get_standings"], HTTP_IF_NONE_MATCH="*")
    problem(outside, 404, "not_found")


def test_the_schema_declares_an_etag_just_where_there_is_one(world, stranger):
    paths = stranger.read("schema")["paths"]
    for name, (method, path) in operations(stranger).items():
        if method == "get" and (got := world.owner.get(path.format(**world.ids))).status_code < 300:
            headers = paths[f"/api/v1/{path}"]["get"]["responses"]["200"]["headers"]
            assert ("ETag" in headers) is ("ETag" in got), name


def test_every_row_that_names_a_player_has_their_id(world, stranger):
    shapes = stranger.read("schema")["components"]["schemas"]
    fields = {name: shape.get("properties", {}) for name, shape in shapes.items()}
    rows = [name for name in shapes if fields[name].keys() & {"place", "you"}]
    assert [name for name in rows if "player_id" not in fields[name]] == ["MyRace"]  # the caller's
    racers = world.owner.read(world.race)["racers"]
    assert [racer["player_id"] == world.owner.id for racer in racers] == [True, False]
