"""A longer page costs no more queries."""

from django.db import connection
from django.test.utils import CaptureQueriesContext

from deals.models import Deal
from tests.api.operations import operations
from tests.clients import PASSWORD, QUICK_GAME, shipped
from tests.gatherings import challenge_from, found, join, lobby


def list_routes(caller):
    """Every operation whose answer the schema gives a `results`."""
    schema = caller.read("schema")
    for method, path in operations(caller).values():
        answer = schema["paths"][f"/api/v1/{path}"][method]["responses"].get("200", {})
        shape = answer.get("content", {}).get("application/json", {}).get("schema", {})
        name = shape.get("$ref", "").rpartition("/")[2]
        if "results" in schema["components"]["schemas"].get(name, {}).get("properties", {}):
            yield path


def test_no_list_makes_more_queries_as_it_grows(stranger, hasty_solver):
    player = stranger.named("nonna")
    daily = player.daily()
    player.submit(daily)
    club, challenge = found(player), challenge_from(player, daily)
    ids = {"slug": QUICK_GAME, "date": "today", "deal_id": daily["id"], "club_id": club["id"]}
    ids["challenge_id"] = challenge.partition("/")[2]
    fixed = ("games", "me/achievements", "clubs/{club_id}/weeks")
    routes = [path.format(**ids) for path in list_routes(stranger) if path not in fixed]
    assert len(routes) >= 13

    def grow(number):
        other, deal = stranger.sign_up(), {"id": shipped(number=number).id}
        join(other, club), other.put(f"{challenge}/entry"), other.submit(daily)
        player.submit(deal), challenge_from(player, deal), found(player), lobby(player)
        Deal.objects.filter(pk=deal["id"]).update(par_by=other.id)
        player.put(f"deals/{shipped('klondike', number).id}/progress", {"moves": "draw"})
        stranger.post("tokens", {"username": "nonna", "password": PASSWORD})

    def measure(route):
        with CaptureQueriesContext(connection) as queries:
            return len(player.read(route)["results"]), len(queries)

    grow(1)
    small = {route: measure(route) for route in routes}
    for number in (2, 3, 4):
        grow(number)
    assert {route: measure(route) for route in routes} == {
        route: (rows + 3, queries) for route, (rows, queries) in small.items()
    }
