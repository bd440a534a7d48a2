"""Long lists of moves, on a clock that moves only when a request waits."""

from threading import Event, Thread
from types import SimpleNamespace

import pytest
from django.test import RequestFactory

from api import pacing
from common.refusals import Refusal
from results.models import Attempt
from tests.clients import Caller, answer, at_once, padded_line, problem, shipped

pytestmark = pytest.mark.usefixtures("throttled")

LONG = {"moves": (["draw"] * 12 + ["redeal"]) * 380}
REPLAYING = ["position", "progress", "results", "hint", "review"]


@pytest.fixture(autouse=True)
def time(monkeypatch):
    time = SimpleNamespace(now=0.0, monotonic=lambda: time.now)
    time.sleep = lambda seconds: setattr(time, "now", time.now + seconds)
    monkeypatch.setattr(pacing, "time", time)
    monkeypatch.setattr(pacing, "_pacer", pacing.Pacer())
    return time


def send(caller, deal, route, body=LONG, **options):
    method = "put" if route == "progress" else "post"
    return caller.send(method, f"deals/{deal['id']}/{route}", body, **options)


def sent_to_the_server(body):
    """The status and the origins allowed, if the request is refused before it reaches Django."""
    request = RequestFactory().post("/api/v1/deals/any/position", body, "application/json")
    started = []
    guarded = pacing.refusing_floods(lambda *_: "passed on")
    content = guarded(request.environ, lambda *given: started.extend(given))
    return (started[0], dict(started[1])["Access-Control-Allow-Origin"]) if started else content


def test_every_route_that_takes_moves_is_tried(stranger):
    schema = stranger.read("schema")
    shapes = schema["components"]["schemas"]
    with_moves = [name for name in shapes if "moves" in shapes[name].get("properties", {})]
    routes = {
        path.rpartition("/")[2]
        for path, methods in schema["paths"].items()
        for operation in methods.values()
        if any(f"/{name}'" in str(operation.get("requestBody")) for name in with_moves)
    }
    assert routes == set(REPLAYING)


@pytest.mark.parametrize("route", REPLAYING)
def test_one_request_at_a_time_is_slowed_and_never_refused(player, alleys, time, route):
    body = {"moves": padded_line(alleys, 370)}
    assert max(send(player, alleys, route, body).status_code for _ in range(5)) < 300
    assert time.now > 2


@pytest.mark.parametrize(("route", "body"), [("hint", {"moves": "redeal"}), ("review", {})])
def test_a_stored_line_counts_as_work_too(player, alleys, time, route, body):
    player.play(alleys, extra=370)
    line = " ".join(padded_line(alleys, 370))
    Attempt.objects.create(player_id=player.id, deal_id=alleys["id"], hint_line=line)
    time.now = 100
    for _ in range(6):
        send(player, alleys, route, body)
    assert time.now > 101


def test_an_ordinary_game_never_waits(stranger, alleys, time):
    line = padded_line(alleys, 8)
    for count in range(len(line)):
        answer(send(stranger, alleys, "position", {"moves": line[:count]}))
    assert time.now == 0


def test_more_players_at_one_address_get_no_more_than_twice_the_share(stranger, alleys, time):
    for _ in range(10):
        answer(send(stranger.sign_up(), alleys, "position"))
    assert time.now > 2


def test_while_a_caller_waits_only_their_other_long_lists_are_refused(transactional_db, time):
    hog, deal = Caller(), {"id": shipped("seven-alleys").id}
    player, is_waiting, may_go_on = hog.sign_up(), Event(), Event()
    time.sleep = lambda seconds: seconds and (is_waiting.set(), may_go_on.wait())
    answer(send(hog, deal, "position")), answer(send(hog, deal, "position"))
    waiter = Thread(target=lambda: at_once(lambda: send(hog, deal, "position")))
    waiter.start()
    try:
        assert is_waiting.wait(30)
        refusal = send(hog, deal, "position")
        problem(refusal, 429, "throttled")
        assert int(refusal["Retry-After"]) >= 1
        assert sent_to_the_server(LONG) == ("429 Too Many Requests", "*")
        assert sent_to_the_server({"moves": "draw"}) == "passed on"
        answer(send(hog, deal, "position", {"moves": "draw"}))
        answer(send(hog, deal, "position", REMOTE_ADDR="192.0.2.7"))
        answer(send(player, deal, "position"))
    finally:
        may_go_on.set()
        waiter.join()
    time.now = 10
    assert sent_to_the_server(LONG) == "passed on"
    answer(send(hog, deal, "position"))


def test_a_flood_is_refused_in_the_callers_language(monkeypatch):
    def refuse(shares):
        raise Refusal("throttled", "", retry_after=1)

    monkeypatch.setattr(pacing._pacer, "wait_for", refuse)
    italian = RequestFactory(HTTP_ACCEPT_LANGUAGE="it")
    request = italian.post("/api/v1/deals/any/position", " " * 5000, "application/json")
    [content] = pacing.refusing_floods(None)(request.environ, lambda *_: None)
    assert b"troppe liste lunghe" in content
