import pytest

from accounts.models import Player, Token
from results.models import Result
from tests.clients import ACCOUNT, PASSWORD, Caller, answer, at_once, problem


def test_an_empty_body_makes_a_guest(stranger):
    session = answer(stranger.post("players", ""), 201)
    assert Caller(session["token"]).read("me") == session["player"]
    assert session["player"].items() >= {"guest": True, "username": None, "timezone": "UTC"}.items()


def test_an_account_logs_in_by_its_name_in_any_case(stranger):
    account = stranger.sign_up(**ACCOUNT)
    session = answer(stranger.post("tokens", ACCOUNT | {"username": " nONNA "}), 201)
    assert session["player"]["id"] == account.id
    assert session["token"] != account.token


@pytest.mark.parametrize("wrong", [{"username": "Nonno"}, {"password": "otto di denari"}])
def test_wrong_credentials_are_refused(stranger, wrong):
    stranger.sign_up(**ACCOUNT)
    problem(stranger.post("tokens", ACCOUNT | wrong), 401, "invalid_credentials")


@pytest.mark.parametrize(
    ("body", "cause"),
    [
        ({"username": "Nonna"}, "password: This is required"),
        ({"password": "sette di denari"}, "username: This is required"),
        (ACCOUNT | {"password": "short"}, "password: This password is too short"),
        (ACCOUNT | {"username": "<b>"}, "username: Enter a valid"),
        (ACCOUNT | {"username": "a\0b"}, "username:"),
        (ACCOUNT | {"username": "\ufdf2" * 50}, "username: Ensure this field has no more"),
        (ACCOUNT | {"username": ["Nonna"]}, "username: Not a valid string"),
        (ACCOUNT | {"password": "surrogate \ud800"}, "password:"),
        *(
            ({"timezone": name}, "is not a time zone")
            for name in ("Mars/Olympus", "Europe", "../UTC", "/", "localtime", "\0", "x" * 9999)
        ),
    ],
)
def test_a_bad_sign_up_names_its_cause_and_stores_nothing(stranger, body, cause):
    assert cause in problem(stranger.post("players", body), 400, "invalid")["detail"]
    assert not Player.objects.exists()


@pytest.mark.parametrize("twin", ["Nonna", "NONNA", "Ｎｏｎｎａ"])
def test_a_name_is_taken_in_every_case(stranger, twin):
    stranger.sign_up(**ACCOUNT)
    problem(stranger.post("players", ACCOUNT | {"username": twin}), 409, "username_taken")
    assert (Player.objects.count(), Token.objects.count()) == (1, 1)


def test_of_simultaneous_sign_ups_one_gets_the_name(transactional_db):
    responses = at_once(*[lambda: Caller().post("players", ACCOUNT)] * 6)
    assert sorted(response.status_code for response in responses) == [201, *[409] * 5]


@pytest.mark.parametrize(
    ("given", "kept"), [("Asia/Calcutta", "Asia/Calcutta"), ("europe/rome", "Europe/Rome")]
)
def test_zones_as_browsers_and_people_name_them(stranger, given, kept):
    assert stranger.sign_up(timezone=given).read("me")["timezone"] == kept


def test_a_guest_who_becomes_an_account_keeps_the_streak(player, stranger):
    player.win()
    problem(player.patch("me", {"username": "Nonna"}), 400, "invalid")
    assert answer(player.patch("me", ACCOUNT))["guest"] is False
    elsewhere = Caller(answer(stranger.post("tokens", ACCOUNT), 201)["token"])
    assert elsewhere.streak() == player.streak() == (1, 1, 0)


def test_a_refused_change_changes_nothing(player, stranger):
    stranger.sign_up(**ACCOUNT)
    before = player.read("me")
    problem(player.patch("me", ACCOUNT | {"timezone": "Asia/Tokyo"}), 409, "username_taken")
    assert player.read("me") == before


def test_a_token_alone_does_not_change_a_password(stranger):
    account, new = stranger.sign_up(**ACCOUNT), {"password": "re di coppe!"}
    problem(account.patch("me", new), 403, "wrong_password")
    answer(account.patch("me", new | {"current_password": ACCOUNT["password"]}))
    answer(stranger.post("tokens", ACCOUNT | new), 201)


def test_nobody_makes_themselves_an_admin(stranger):
    rights = {"is_staff": True, "is_superuser": True}
    answer(stranger.sign_up(**ACCOUNT, **rights).patch("me", rights))
    assert Player.objects.values_list(*rights).get() == (False, False)


@pytest.mark.parametrize("body", [{}, {"current_password": "asso di coppe"}])
def test_a_deletion_that_asks_for_the_password_needs_it(stranger, body):
    account = stranger.named("nonna")
    problem(account.post("me/deletion", body), 403, "wrong_password")
    assert account.post("me/deletion", {"current_password": PASSWORD}).status_code == 204
    assert not Player.objects.exists()


def test_a_guest_and_a_released_client_delete_with_no_password(stranger):
    assert stranger.sign_up().post("me/deletion").status_code == 204
    assert stranger.named("nonna").delete("me").status_code == 204
    assert not Player.objects.exists()


def test_deleting_a_player_takes_their_results(player):
    player.win()
    assert player.delete("me").status_code == 204
    problem(player.get("me"), 401, "invalid_token")
    assert not Result.objects.exists()


def test_an_account_logs_in_by_its_email_and_the_password_decides(stranger):
    email = f"{'famiglia' * 7}@example.org"
    accounts = {
        password: stranger.sign_up(username=name, password=password, email=email).id
        for name, password in [("anna", "sette di denari"), ("bea", "re di coppe!")]
    }
    for password, player_id in accounts.items():
        login = {"username": f" {email.upper()} ", "password": password}
        assert answer(stranger.post("tokens", login), 201)["player"]["id"] == player_id
    Player.objects.filter(username="bea").update(is_active=False)
    for password in ("re di coppe!", "a guess"):
        refusal = stranger.post("tokens", {"username": email, "password": password})
        problem(refusal, 401, "invalid_credentials")


def test_a_username_that_is_anothers_email_shuts_nobody_out(stranger):
    squatter = stranger.sign_up(username="nonna@example.org", password="re di coppe!")
    nonna = stranger.sign_up(**ACCOUNT, email="nonna@example.org")
    for password, who in [("re di coppe!", squatter), (ACCOUNT["password"], nonna)]:
        login = {"username": "nonna@example.org", "password": password}
        assert answer(stranger.post("tokens", login), 201)["player"]["id"] == who.id
