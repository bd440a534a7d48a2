import signal
import sqlite3
from contextlib import suppress
from functools import partial

import pytest
import redis

from accounts.models import Player
from api.counters import SqliteCounters, count_hit
from results.models import Result
from tests.clients import PASSWORD, answer, at_once, problem

pytestmark = pytest.mark.usefixtures("throttled")


@pytest.fixture
def two_each(settings):
    settings.THROTTLE_LIMITS = dict.fromkeys(settings.THROTTLE_LIMITS, (2, 60))


def sign_up_statuses(caller, header, values):
    return [caller.post("players", **{header: value}).status_code for value in values]


def test_sign_up_is_throttled(two_each, stranger):
    stranger.sign_up(), stranger.sign_up()
    response = stranger.post("players")
    problem(response, 429, "throttled")
    assert 1 <= int(response["Retry-After"]) <= 60
    assert Player.objects.count() == 2


def test_logging_in_is_throttled_in_the_api_and_the_admin_together(two_each, stranger, client):
    guess = {"username": "admin", "password": "a guess"}
    assert [stranger.post("tokens", guess).status_code for _ in range(3)] == [401, 401, 429]
    assert "Try again in" in client.post("/admin/login/", guess).text


def test_submitting_is_throttled_for_each_player(two_each, player, stranger):
    deal = player.daily()
    assert [player.submit(deal, "draw").status_code for _ in range(2)] == [422, 422]
    problem(player.submit(deal), 429, "throttled")
    assert not Result.objects.exists()
    answer(stranger.sign_up().submit(deal), 201)


def test_new_deals_are_throttled(two_each, stranger):
    assert [stranger.post("games/three-hills/deals").status_code for _ in range(3)] == [
        201,
        201,
        429,
    ]


def test_a_forged_forwarded_address_is_not_believed(two_each, stranger):
    forged = ["192.0.2.1", "192.0.2.2", "192.0.2.3"]
    assert sign_up_statuses(stranger, "HTTP_X_FORWARDED_FOR", forged) == [201, 201, 429]


def test_behind_a_declared_proxy_only_its_own_entry_counts(two_each, stranger, settings):
    settings.REST_FRAMEWORK = settings.REST_FRAMEWORK | {"NUM_PROXIES": 1}
    chains = ["a, 192.0.2.1", "b, 192.0.2.1", "c, 192.0.2.1", "c, 192.0.2.2"]
    assert sign_up_statuses(stranger, "HTTP_X_FORWARDED_FOR", chains) == [201, 201, 429, 201]


def test_an_ipv6_subscriber_is_one_caller(two_each, stranger):
    addresses = ["2001:db8::1", "2001:db8::2", "2001:db8::3", "2001:db8:0:1::1"]
    assert sign_up_statuses(stranger, "REMOTE_ADDR", addresses) == [201, 201, 429, 201]


def test_throttles_can_be_turned_off(two_each, stranger, settings):
    settings.THROTTLE = False
    assert [stranger.post("players").status_code for _ in range(3)] == [201] * 3


def count_twenty_at_once(key):
    return sorted(count.hits for count in at_once(*[lambda: count_hit(key, 60)] * 20))


def test_the_local_counter_is_atomic_and_starts_again_after_its_window(settings, clock):
    settings.REDIS_URL = ""
    assert count_twenty_at_once("local") == list(range(1, 21))
    clock("2027-03-10 14:00:59")
    assert count_hit("local", 60) == (21, 1)
    clock("2027-03-10 14:01:00")
    assert count_hit("local", 60) == (1, 60)


def test_the_redis_counter_is_atomic_and_expires(settings, redis_server, monkeypatch):
    monkeypatch.setattr("api.counters.REDIS_TIMEOUT", 30)  # a busy machine is not a failure here
    settings.REDIS_URL = redis_server.url
    assert count_twenty_at_once("shared") == list(range(1, 21))
    assert 0 < redis.Redis.from_url(redis_server.url).ttl("shared") <= 60


@pytest.mark.parametrize("fate", [signal.SIGKILL, signal.SIGSTOP], ids=["stopped", "frozen"])
def test_throttles_hold_without_redis(two_each, stranger, settings, redis_server, fate):
    settings.REDIS_URL = redis_server.url
    redis_server.send_signal(fate)
    assert [stranger.post("players").status_code for _ in range(3)] == [201, 201, 429]


@pytest.mark.slow
def test_a_school_behind_one_address_can_play(stranger, alleys):
    teacher = stranger.named("maestra")
    clubs = [answer(teacher.post("clubs", {"name": f"Class {n}"}), 201) for n in range(3)]
    for number in range(500):
        login = {"username": f"pupil{number}", "password": PASSWORD}
        pupil = stranger.sign_up(**login)
        answer(stranger.post("tokens", login), 201)
        answer(pupil.post("clubs/join", {"invite_code": clubs[number % 3]["invite_code"]}), 201)
        answer(pupil.post("races", {"game": "klondike"}), 201)
        answer(stranger.post("games/seven-alleys/deals", {"seed": alleys["seed"]}), 201)


def test_an_address_gets_few_guesses_at_one_name_or_at_many(stranger):
    def guess(name):
        return stranger.post("tokens", {"username": name, "password": "a guess"}).status_code

    assert [guess(name) for name in ["nonna", " NONNA", "ｎｏｎｎａ"] * 4] == [401] * 10 + [429] * 2
    assert [guess(f"name{number}") for number in range(20)] == [401] * 15 + [429] * 5


def test_one_player_cannot_use_up_an_addresss_new_deals(settings, stranger, player):
    settings.THROTTLE_LIMITS = settings.THROTTLE_LIMITS | {"any_new_deal": (31, 60)}
    statuses = [player.post("races", {"game": "klondike"}).status_code for _ in range(40)]
    assert statuses == [201] * 30 + [429] * 10
    answer(stranger.sign_up().post("races", {"game": "klondike"}), 201)


def test_throttles_hold_without_their_file(two_each, stranger, settings, tmp_path):
    settings.REDIS_URL, settings.HOME = "", tmp_path / "nowhere"
    assert [stranger.post("players").status_code for _ in range(3)] == [201, 201, 429]


def test_workers_go_on_counting_together_on_a_full_disk(small_disk):
    workers = [SqliteCounters(small_disk / "counters") for _ in range(2)]
    workers[0].add("before", 60, 1)
    with suppress(OSError):
        (small_disk / "ballast").write_bytes(bytes(20 * 2**20))
    for key in range(300):
        assert [worker.add(f"{key:060}", 60, 1).hits for worker in workers] == [1, 2]


def test_the_file_needs_nothing_newer_than_djangos_oldest_sqlite(tmp_path, monkeypatch):
    class OldConnection(sqlite3.Connection):
        def execute(self, statement, *values):
            return super().execute(statement.replace("RETURNING", "unknown word"), *values)

    monkeypatch.setattr(sqlite3, "connect", partial(sqlite3.connect, factory=OldConnection))
    counters = SqliteCounters(tmp_path / "counters")
    assert [counters.add("key", 60, 1).hits for _ in range(2)] == [1, 2]
