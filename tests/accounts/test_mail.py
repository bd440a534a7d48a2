"""Reset mail on its way to a real mail server."""

import re
import socket
from datetime import timedelta
from itertools import count

import pytest
from django.utils import timezone

from accounts.models import ResetMail
from accounts.resets import PAUSES
from accounts.tasks import clear_leftovers, send_mail
from config import environment
from tests.clients import Caller
from tests.mail import smtp_server
from tests.overtaking import overtaken
from tests.processes import LIGHT_WORK, serving, wait_until

EMAIL = "nonna@example.org"
UNSENT = "/admin/accounts/resetmail/"


@pytest.fixture
def send_to(settings, monkeypatch):
    def use(url, authority=""):
        monkeypatch.setenv("EMAIL_URL", url)
        monkeypatch.setenv("SSL_CERT_FILE", str(authority))
        for name, value in environment.email().items():
            setattr(settings, name, value)

    return use


@pytest.fixture
def mailbox(tmp_path, send_to):
    with smtp_server(tmp_path, "smtp+tls") as mailbox:
        send_to(mailbox.url, mailbox.authority)
        yield mailbox


@pytest.fixture
def wait(clock):
    return lambda pause: clock(timezone.now().replace(tzinfo=None) + pause)


def ask(stranger, **options):
    stranger.named("nonnà", email=EMAIL)
    assert stranger.post("password-resets", {"email": EMAIL}, **options).status_code == 204


@pytest.mark.parametrize("scheme", ["smtp+tls", "smtp+ssl"])
def test_mail_goes_over_tls_in_the_players_language(stranger, tmp_path, send_to, scheme):
    with smtp_server(tmp_path, scheme) as mailbox:
        send_to(mailbox.url, mailbox.authority)
        ask(stranger, HTTP_ACCEPT_LANGUAGE="it-IT,en;q=0.5")
        assert mailbox.mail == []
        send_mail(), send_mail()
    [mail] = mailbox.mail
    assert (mail["To"], mail["Subject"]) == (EMAIL, "La tua password di Pazienza")
    assert re.match(r"Qualcuno .* nonnà.*Il codice è \S+\s+Vale", mail.get_content(), re.DOTALL)
    assert not ResetMail.objects.exists()


def test_a_refusal_is_shown_to_the_admin_and_tried_again(stranger, mailbox, wait, admin_client):
    mailbox.refusal = "451 <b>Try later</b>"
    ask(stranger), send_mail()
    assert "&lt;b&gt;Try later" in admin_client.get(UNSENT).text
    mailbox.refusal = None
    send_mail()
    assert mailbox.mail == []
    wait(PAUSES[0]), send_mail()
    assert len(mailbox.mail) == 1
    assert "Try later" not in admin_client.get(UNSENT).text


def test_mail_that_is_given_up_on_waits_for_the_admin(stranger, mailbox, wait, admin_client):
    mailbox.refusal = "550 No"
    ask(stranger)
    for _ in range(len(PAUSES) + 3):
        send_mail(), wait(PAUSES[-1]), clear_leftovers()
    mail = ResetMail.objects.get()
    assert (mail.tries, "given up" in admin_client.get(UNSENT).text) == (len(PAUSES) + 1, True)
    mailbox.refusal = None
    admin_client.post(UNSENT, {"action": "try_again", "_selected_action": mail.pk})
    send_mail()
    code = re.search(r"The code is (\S+)", mailbox.mail[0].get_content())[1]
    reset = {"code": code, "password": "re di coppe!"}
    assert stranger.post("password-resets/confirm", reset).status_code == 201


def test_mail_that_was_given_up_on_goes_after_a_month(stranger, wait):
    ask(stranger)
    ResetMail.objects.update(due_at=None)
    wait(timedelta(days=31)), clear_leftovers()
    assert not ResetMail.objects.exists()


def test_a_server_with_an_unknown_certificate_is_sent_nothing(stranger, mailbox, send_to):
    send_to(mailbox.url)
    ask(stranger), send_mail()
    assert (mailbox.mail, "CERTIFICATE" in ResetMail.objects.get().fault) == ([], True)


def test_the_request_never_meets_a_hung_server(stranger, send_to, settings):
    with socket.create_server(("127.0.0.1", 0)) as silent:
        send_to(f"smtp://127.0.0.1:{silent.getsockname()[1]}")
        settings.EMAIL_TIMEOUT = 0.2
        ask(stranger)
        silent.setblocking(False)
        with pytest.raises(BlockingIOError):
            silent.accept()
        send_mail()
    assert "timed out" in ResetMail.objects.get().fault


def test_two_workers_send_a_mail_once(transactional_db, mailoutbox):
    ask(Caller())
    for step in count():
        if not overtaken(send_mail, send_mail, step):
            break
        assert len(mailoutbox) == step + 1
        Caller().post("password-resets", {"email": EMAIL})
    assert step > 2


@pytest.mark.slow
@pytest.mark.parametrize("way", ["embedded", "celery"])
def test_a_running_service_sends_it_by_itself(database_url, redis_server, tmp_path, way):
    with smtp_server(tmp_path, "smtp+tls") as mailbox:
        variables = LIGHT_WORK | {"EMAIL_URL": mailbox.url, "SSL_CERT_FILE": mailbox.authority}
        variables |= {"DATABASE_URL": database_url}
        variables |= {"REDIS_URL": redis_server.url} if way == "celery" else {}
        with serving(tmp_path, **variables) as service:
            account = {"username": "nonna", "password": "sette di denari", "email": EMAIL}
            service.caller()("POST", "players", account)
            service.caller()("POST", "password-resets", {"email": EMAIL})
            wait_until(lambda: mailbox.mail, "the mail")
    assert f"{service.url}/reset#" in mailbox.mail[0].get_content()
