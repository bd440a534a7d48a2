from django.core import serializers

from accounts.models import Player, Token
from tests.clients import ACCOUNT, PASSWORD, Caller, answer, problem


def test_tokens_and_passwords_are_stored_hashed(stranger):
    token = stranger.sign_up(**ACCOUNT).token
    stored = serializers.serialize("json", [*Token.objects.all(), *Player.objects.all()])
    assert token.removeprefix("pz_") not in stored
    assert ACCOUNT["password"] not in stored
    problem(Caller(Token.objects.get().digest).get("me"), 401, "invalid_token")


def test_a_route_that_needs_a_token_says_how_to_get_one(stranger):
    response = stranger.get("me")
    assert "POST /api/v1/players" in problem(response, 401, "not_authenticated")["detail"]
    assert response["WWW-Authenticate"] == "Bearer"


def test_logging_out_revokes_only_that_token(stranger):
    phone = stranger.sign_up(**ACCOUNT)
    laptop = Caller(answer(stranger.post("tokens", ACCOUNT), 201)["token"])
    assert phone.delete("tokens/current").status_code == 204
    problem(phone.get("me"), 401, "invalid_token")
    answer(laptop.get("me"))
    answer(phone.post("tokens", ACCOUNT), 201)


def test_a_locked_out_player_gets_nowhere(stranger):
    account = stranger.sign_up(**ACCOUNT)
    Player.objects.update(is_active=False)
    problem(account.get("me"), 401, "invalid_token")
    problem(stranger.post("tokens", ACCOUNT), 401, "invalid_credentials")


def test_a_new_password_revokes_the_other_tokens(stranger):
    phone = stranger.sign_up(**ACCOUNT)
    lost = Caller(answer(stranger.post("tokens", ACCOUNT), 201)["token"])
    answer(phone.patch("me", {"password": "re di coppe!", "current_password": ACCOUNT["password"]}))
    problem(lost.get("me"), 401, "invalid_token")
    answer(phone.get("me"))


def test_an_empty_token_is_no_token(stranger):
    stranger.daily()
    answer(stranger.get("daily/today/three-hills", HTTP_AUTHORIZATION="Bearer "))


def test_a_player_lists_their_devices_and_logs_one_out(stranger):
    laptop = stranger.named("nonna")
    login = {"username": "nonna", "password": PASSWORD}
    phone = Caller(stranger.post("tokens", login, HTTP_USER_AGENT="Phone\0/1").json()["token"])
    tokens = {token["device"]: token for token in laptop.read("me/tokens")["results"]}
    assert {name: token["current"] for name, token in tokens.items()} == {
        "": True,
        "Phone/1": False,
    }
    assert laptop.delete(f"me/tokens/{tokens['Phone/1']['id']}").status_code == 204
    assert (phone.get("me").status_code, laptop.get("me").status_code) == (401, 200)
