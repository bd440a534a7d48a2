"""`Idempotency-Key`. No test here has Redis in its way: the database settles everything."""

import re
from functools import partial
from uuid import uuid4

import pytest
from django.apps import apps
from django.contrib.auth.tokens import default_token_generator
from django.core.serializers import serialize
from django.db import OperationalError

from accounts.models import KeptAnswer, Player, Token
from accounts.tasks import clear_leftovers
from clubs.models import Club
from tests.api.operations import operations
from tests.clients import (
    ACCOUNT,
    PASSWORD,
    QUICK_GAME,
    Caller,
    answer,
    at_once,
    line_of,
    problem,
    shipped,
)
from tests.gatherings import found, lobby

KEY = "0b6a1f6e-52c4-4d0e-9a57-3d1c7e8f2b90"
CLUB = {"name": "Circolo"}
CREATE_NOTHING = {
    *("get_position", "get_hint", "get_review", "check_invite_code", "check_device_link"),
    "delete_me_with_password",
}


def post(caller, route, body=None, key=KEY, **options):
    return caller.post(route, body, HTTP_IDEMPOTENCY_KEY=key, **options)


def database():
    return "".join(serialize("json", model._base_manager.all()) for model in apps.get_models())


def test_every_post_that_creates_something_does_it_once(stranger, hasty_solver, clock):
    player, rival = stranger.named("Nonna", email="nonna@example.org"), stranger.sign_up()
    deal, race, club = {"id": shipped().id}, lobby(player, rival), found(player)
    ids = {"deal_id": deal["id"], "club_id": club["id"], "slug": QUICK_GAME}
    ids["race_id"] = race.partition("/")[2]
    known, tried = operations(stranger), set()

    def twice(name, body=None):
        send = partial(post, player, known[name][1].format(**ids), body, str(uuid4()))
        first, stored, second = send(), database(), send()
        assert first.status_code < 300, first.content
        assert (second.status_code, second.content) == (first.status_code, first.content)
        assert (first.get("Idempotent-Replayed"), second["Idempotent-Replayed"]) == (None, "true")
        assert database() == stored
        tried.add(name)
        return first.content and first.json()

    twice("sign_up"), twice("log_in", ACCOUNT), twice("create_club", CLUB)
    twice("use_device_link", {"code": twice("create_device_link")["code"]})
    twice("join_club", {"invite_code": found(rival)["invite_code"]}), twice("replace_invite_code")
    twice("create_deal"), twice("start_deal"), twice("submit_result", {"moves": line_of(deal)})
    twice("create_challenge"), twice("create_race", {"game": QUICK_GAME}), twice("start_race")
    clock("2027-03-10 14:00:10")
    player.submit({"id": player.read(race)["deal"]})
    twice("join_rematch"), twice("ask_password_reset", {"email": "nonna@example.org"})
    code = f"{player.id}.{default_token_generator.make_token(Player.objects.get(pk=player.id))}"
    twice("reset_password", {"code": code, "password": PASSWORD[::-1]})

    posts = [one["post"] for one in stranger.read("schema")["paths"].values() if "post" in one]
    declared = {one["operationId"] for one in posts if "Idempotency-Key" in str(one["parameters"])}
    assert tried == declared == {one["operationId"] for one in posts} - CREATE_NOTHING


def test_without_a_key_or_with_a_new_one_there_is_a_new_club(player):
    found(player), found(player), post(player, "clubs", CLUB, "a"), post(player, "clubs", CLUB, "b")
    assert (Club.objects.count(), KeptAnswer.objects.count()) == (4, 2)


def test_the_same_json_is_the_same_request_and_anything_else_is_refused(player):
    first = answer(post(player, "clubs", '{"name": "Città", "x": 1}'), 201)
    again = post(player, "clubs/", '{ "x":1,\n"name":"Citt\\u00e0"}', f'"{KEY}"')
    assert answer(again, 201) == first
    for route, body in (("clubs", CLUB), ("races", {"name": "Città", "x": 1}), ("clubs", "{")):
        problem(post(player, route, body), 422, "idempotency_key_reused")
    assert Club.objects.count() == 1


def test_a_repeat_says_which_language_its_answer_is_in(player):
    post(player, "clubs", CLUB, HTTP_ACCEPT_LANGUAGE="it")
    assert post(player, "clubs", CLUB)["Content-Language"] == "it"


def test_a_refusal_leaves_its_key_free(player):
    problem(post(player, "clubs", {"name": ""}), 400, "invalid")
    problem(post(player, "clubs", "[" * 50_000), 400, "invalid_json")
    answer(post(player, "clubs", CLUB), 201)


@pytest.mark.parametrize("key", ["", '""', "x" * 256, "chiave è", "a\0b"])
def test_a_bad_key_is_refused_and_makes_nothing(player, key):
    problem(post(player, "clubs", CLUB, key), 400, "invalid_idempotency_key")
    assert not Club.objects.exists()


def test_a_key_is_its_players_own(player, stranger):
    other = stranger.sign_up()
    owners = [answer(post(one, "clubs", CLUB, "1"), 201)["owner"] for one in (player, other)]
    assert owners == [player.id, other.id]
    player.delete("tokens/current")
    problem(post(player, "clubs", CLUB, "1"), 401, "invalid_token")


def test_nobody_else_gets_a_token(stranger):
    for route in ("players", "tokens", "device-links/use", "password-resets/confirm"):
        problem(post(stranger, route, key="retry-1"), 400, "invalid_idempotency_key")
    here, there = (post(stranger, "players", REMOTE_ADDR=f"192.0.2.{n}").json() for n in (1, 2))
    assert here["player"]["id"] != there["player"]["id"]
    stranger.sign_up(**ACCOUNT)
    answer(post(stranger, "tokens", ACCOUNT), 201)
    guess = post(stranger, "tokens", ACCOUNT | {"password": "a guess"})
    problem(guess, 422, "idempotency_key_reused")


def test_the_database_shows_no_secret(stranger):
    session = answer(post(stranger, "players", ACCOUNT), 201)
    link = answer(post(Caller(session["token"]), "device-links"), 201)
    assert KeptAnswer.objects.exclude(sealed="").count() == 2
    assert not re.search("|".join([session["token"], link["code"], PASSWORD, KEY]), database())


def test_a_login_is_repeated_though_its_guest_has_gone_but_not_once_it_is_revoked(player, stranger):
    account = stranger.sign_up(**ACCOUNT)
    first = answer(post(player, "tokens", ACCOUNT), 201)
    assert answer(post(player, "tokens", ACCOUNT), 201) == first
    answer(account.patch("me", {"password": PASSWORD[::-1], "current_password": PASSWORD}))
    problem(post(player, "tokens", ACCOUNT), 401, "invalid_credentials")


def test_a_guests_keys_follow_them_and_all_go_with_the_account(stranger):
    guest = Caller(post(stranger, "players").json()["token"])
    account = Caller(post(stranger, "players", ACCOUNT, str(uuid4())).json()["token"])
    club = answer(post(guest, "clubs", CLUB), 201)
    post(guest, "device-links", key="both"), post(account, "device-links", key="both")
    assert len(guest.read("me/export")["kept_answers"]) == 3
    answer(guest.post("tokens", ACCOUNT), 201)
    assert answer(post(account, "clubs", CLUB), 201) == club
    assert len(account.read("me/export")["kept_answers"]) == KeptAnswer.objects.count() == 3
    account.delete("me")
    assert not KeptAnswer.objects.exists()


def test_a_key_lasts_a_day(player, clock):
    first = answer(post(player, "clubs", CLUB), 201)
    post(player, "clubs", CLUB, "never repeated")
    clock("2027-03-11 13:59:59")
    clear_leftovers()
    assert answer(post(player, "clubs", CLUB), 201) == first
    clock("2027-03-11 14:00")
    assert answer(post(player, "clubs", CLUB), 201)["id"] != first["id"]
    clear_leftovers()
    assert KeptAnswer.objects.count() == 1


def test_a_request_that_dies_before_its_answer_is_kept_leaves_no_club(player, clock, monkeypatch):
    def fail(*_):
        raise OperationalError

    monkeypatch.setattr("accounts.kept_answers.LONGEST_WAIT", 0.2)
    with monkeypatch.context() as outage:
        outage.setattr("accounts.kept_answers.keep", fail)
        outage.setattr("accounts.kept_answers.release", fail)
        problem(post(player, "clubs", CLUB), 503, "database_unavailable")
    problem(busy := post(player, "clubs", CLUB), 409, "request_in_progress")
    assert busy["Retry-After"] == "1"
    monkeypatch.setattr("accounts.kept_answers.LONGEST_WAIT", 60)
    clock("2027-03-10 14:01")
    answer(post(player, "clubs", CLUB), 201)
    assert Club.objects.count() == 1


@pytest.mark.parametrize(("route", "body", "made"), [("clubs", CLUB, Club), ("players", {}, Token)])
def test_six_at_the_same_moment_make_one(transactional_db, monkeypatch, route, body, made):
    monkeypatch.setattr("accounts.kept_answers.LONGEST_WAIT", 60)
    player = Caller().sign_up()
    for _ in range(5):
        before = made.objects.count()
        replies = at_once(*[partial(post, player, route, body, str(uuid4()))] * 6)
        assert {(one.status_code, one.content) for one in replies} == {(201, replies[0].content)}
        assert made.objects.count() == before + 1


def test_keys_cannot_fill_the_database(player, throttled, settings):
    settings.THROTTLE_LIMITS = settings.THROTTLE_LIMITS | {"idempotency_key": (2, 60)}
    route = f"deals/{shipped().id}/start"
    assert [post(player, route, key=key).status_code for key in "abc"] == [200, 200, 429]


def test_a_browser_may_send_one_and_see_that_it_was_repeated(player):
    origin = {"HTTP_ORIGIN": "https://client.test"}
    asked = player.send("options", "clubs", HTTP_ACCESS_CONTROL_REQUEST_METHOD="POST", **origin)
    assert "Idempotency-Key" in asked["Access-Control-Allow-Headers"]
    exposed = post(player, "clubs", CLUB, **origin)["Access-Control-Expose-Headers"]
    assert "Idempotent-Replayed" in exposed
