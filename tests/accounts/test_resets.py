import re

import pytest

from accounts.tasks import send_mail
from tests.clients import PASSWORD, answer, problem

EMAIL = "nonna@example.org"
NEW = "asso di bastoni"


@pytest.fixture
def nonna(stranger):
    return stranger.named("nonna", email="Nonna@Example.org")


def ask(stranger, email=EMAIL, **options):
    assert stranger.post("password-resets", {"email": email}, **options).status_code == 204
    send_mail()


def confirm(stranger, mail, password=NEW):
    code = re.search(r"The code is (\S+)", mail.body)[1]
    return stranger.post("password-resets/confirm", {"code": code, "password": password})


def test_a_code_sets_a_password_once_and_logs_every_device_out(stranger, nonna, mailoutbox):
    ask(stranger)
    [mail] = mailoutbox
    problem(confirm(stranger, mail, "short"), 400, "invalid")
    assert answer(confirm(stranger, mail), 201)["player"]["id"] == nonna.id
    problem(confirm(stranger, mail), 400, "invalid_reset_code")
    problem(nonna.get("me"), 401, "invalid_token")
    answer(stranger.post("tokens", {"username": "nonna", "password": NEW}), 201)


def test_a_code_lasts_an_hour(stranger, nonna, mailoutbox, clock):
    ask(stranger)
    clock("2027-03-10 15:01")
    problem(confirm(stranger, mailoutbox[0]), 400, "invalid_reset_code")


def test_the_link_is_the_sites_and_never_the_requests(stranger, nonna, mailoutbox, settings):
    settings.ALLOWED_HOSTS, settings.SITE_URL = ["*"], "https://pazienza.test"
    ask(stranger, HTTP_HOST="forged.test")
    assert "https://pazienza.test/reset#" in mailoutbox[0].body


@pytest.mark.usefixtures("throttled")
def test_the_answer_tells_nothing_and_nobody_is_flooded(stranger, nonna, mailoutbox):
    for email in [EMAIL] * 5 + ["nobody@example.org"]:
        ask(stranger, email)
    assert [mail.to for mail in mailoutbox] == [[EMAIL]] * 3


def test_a_token_alone_cannot_change_the_address(nonna, player):
    problem(nonna.patch("me", {"email": "thief@example.org"}), 403, "wrong_password")
    problem(player.patch("me", {"email": EMAIL}), 400, "invalid")
    assert answer(nonna.patch("me", {"email": "", "current_password": PASSWORD}))["email"] == ""
