"""What becomes of a push, with stand-ins for services that work, refuse, hang or redirect."""

import ssl
from datetime import timedelta

import pytest
import trustme
from aiohttp import ClientTimeout
from django.utils import timezone

from deals.calendar import DAY
from results.models import Reminder, Result, Subscription
from results.tasks import send_reminders
from tests.clients import Caller, shipped
from tests.processes import CELERY, LIGHT_WORK, run_python, running, serving, wait_until


@pytest.fixture
def turn(clock):
    return lambda time="20:00": (clock(f"2027-03-10 {time}"), send_reminders())


@pytest.fixture
def tls_service(new_service, tmp_path):
    authority, tls = trustme.CA(), ssl.create_default_context(ssl.Purpose.CLIENT_AUTH)
    authority.issue_cert("127.0.0.1").configure_cert(tls)
    service = new_service(tls)
    authority.cert_pem.write_to_path(path := tmp_path / "authority.pem")
    service.authority = str(path)
    return service


@pytest.mark.parametrize(
    ("site", "contact"),
    [("", "mailto:pazienza@localhost"), ("https://cards.example.org", "https://cards.example.org")],
)
def test_the_signature_names_the_operator_and_expires(
    regular, service, turn, settings, site, contact
):
    browser, settings.SITE_URL = service.subscribe(regular), site
    turn()
    claims = browser.pushes[0].claims
    assert claims["sub"] == contact
    assert 0 < claims["exp"] - timezone.now().timestamp() < DAY.total_seconds()


@pytest.mark.parametrize(
    ("status", "is_kept", "is_tried_again"),
    [(404, 0, 0), (410, 0, 0), (429, 1, 1), (503, 1, 1), (403, 1, 0), (500, 1, 0)],
)
def test_a_refusal(regular, service, turn, caplog, status, is_kept, is_tried_again):
    browser = service.subscribe(regular)
    browser.status = status
    turn()
    browser.status = 201
    turn("20:04")
    assert (Subscription.objects.count(), browser.pushes) == (is_kept, [])
    turn("20:05"), turn("20:10")
    assert len(browser.pushes) == is_tried_again
    assert (f"status {status}" in caplog.text) == is_kept
    assert browser.path not in caplog.text


def test_a_second_try_for_one_device_sends_no_more_to_another(regular, stranger, service, turn):
    session = stranger.post("tokens", {"username": "nonna", "password": "sette di denari"}).json()
    phone, laptop = service.subscribe(regular), service.subscribe(Caller(session["token"]))
    laptop.status = 429
    turn()
    laptop.status = 201
    turn("20:05")
    assert (len(phone.pushes), len(laptop.pushes)) == (1, 1)


def test_a_service_that_is_not_trusted_gets_nothing_until_it_is(
    regular, tls_service, turn, monkeypatch
):
    browser = tls_service.subscribe(regular)
    turn()
    assert tls_service.requests == 0
    monkeypatch.setenv("SSL_CERT_FILE", tls_service.authority)
    turn("20:05")
    assert len(browser.pushes) == 1


def test_a_service_that_was_taken_off_the_list_gets_nothing(regular, service, turn, settings):
    service.subscribe(regular)
    settings.PUSH_HOSTS = []
    turn()
    assert (service.requests, Subscription.objects.count()) == (0, 1)


def test_a_redirect_is_not_followed(regular, new_service, turn):
    first, second = new_service(), new_service()
    browser = first.subscribe(regular)
    browser.status, first.location = 307, second.url + browser.path
    turn()
    assert (first.requests, second.requests) == (1, 0)


def test_a_silent_service_holds_up_no_other_and_gets_no_second(
    stranger, new_service, clock, win, turn, monkeypatch, caplog
):
    monkeypatch.setattr("results.reminders.delivery.PATIENCE", ClientTimeout(total=2))
    monkeypatch.setattr("results.reminders.delivery.CONNECTIONS_TO_A_SERVICE", 1)
    silent, sound = new_service(), new_service()
    clock("2027-03-09 14:00")
    players = [win(stranger.sign_up(), "2027-03-09") for _ in range(2)]
    clock("2027-03-10 14:00")
    browsers = [silent.subscribe(players[0], "19:59"), sound.subscribe(players[1])]
    silent.answering.clear()
    turn(), turn("20:05")
    assert [len(browser.pushes) for browser in browsers] == [1, 1]
    assert caplog.text.count("TimeoutError") == 1


@pytest.mark.once
def test_a_web_worker_does_not_load_the_sender():
    script = "import sys, config.wsgi, config.urls; print('pywebpush' in sys.modules)"
    assert run_python(script).stdout == "False\n"


@pytest.mark.slow
@pytest.mark.parametrize("way", ["embedded", "celery"])
def test_a_running_service_sends_it_by_itself(
    database_url, redis_server, tls_service, tmp_path, way
):
    now = timezone.now()
    # Where it is about noon, so that the date does not change meanwhile.
    player = Caller().sign_up(timezone=f"Etc/GMT{now.hour - 12:+d}")
    browser = tls_service.subscribe(player, f"12:{now:%M}")
    Reminder.objects.update(due_at=now)
    won = {"move_count": 1, "assisted": False, "credited_date": now.date() - timedelta(days=1)}
    Result.objects.create(player_id=player.id, deal=shipped(), **won)
    variables = LIGHT_WORK | {
        "DATABASE_URL": database_url,
        "PAZIENZA_DAYS_AHEAD": 0,
        "PAZIENZA_RESERVE": 0,
        "PAZIENZA_PUSH_HOSTS": tls_service.url,
        "SSL_CERT_FILE": tls_service.authority,
    }
    if way == "celery":
        worker = [*CELERY, "worker", "--beat", "--concurrency=2", "--without-mingle"]
        variables |= {"REDIS_URL": redis_server.url, "PAZIENZA_HOME": tmp_path}
        background = running(worker, tmp_path / "worker.log", **variables)
    else:
        background = serving(tmp_path, dealt=False, **variables)
    with background:
        wait_until(lambda: browser.pushes, "the reminder")
    assert [push.title for push in browser.pushes] == ["Time for a game?"]
