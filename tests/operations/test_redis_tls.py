"""rediss://, against a real Redis, by both of its clients: Celery and the throttles' counters."""

import pytest
import trustme

from tests.processes import CELERY, free_port, pazienza, private_redis, running, serving, wait_until

pytestmark = [pytest.mark.once, pytest.mark.slow, pytest.mark.xdist_group("tls")]

WARNING = "REDIS_URL does not verify"
TRY_BOTH = """
import redis
from django.conf import settings
from config.celery import app

for connect in (
    lambda: app.connection_for_write().ensure_connection(max_retries=0),
    lambda: redis.Redis.from_url(settings.REDIS_URL).ping(),
):
    try:
        connect()
        print("connected")
    except Exception as fault:
        print("refused" if "certificate verify failed" in str(fault) else repr(fault))
"""


@pytest.fixture(scope="module")
def url_of(tmp_path_factory):
    """Fills in a URL of a Redis whose certificate is for `localhost`, and not for its address."""
    folder, port, authority = tmp_path_factory.mktemp("tls"), free_port(), trustme.CA()
    ours, other, key = (str(folder / name) for name in ("ours.pem", "other.pem", "key.pem"))
    authority.cert_pem.write_to_path(ours)
    trustme.CA().cert_pem.write_to_path(other)
    authority.issue_cert("localhost").private_key_and_cert_chain_pem.write_to_path(key)
    options = ["--port", "0", "--tls-port", str(port), "--tls-auth-clients", "no"]
    options += ["--tls-cert-file", key, "--tls-key-file", key, "--requirepass", "p@ss"]
    with private_redis(folder, port, options):
        yield (
            lambda host, query: (
                f"rediss://:p%40ss@{host}:{port}/0{query.format(ours=ours, other=other)}"
            )
        )


@pytest.mark.parametrize(
    ("host", "query", "outcome"),
    [
        ("localhost", "?ssl_cert_reqs=required&ssl_ca_certs={ours}", "connected"),
        ("localhost", "?ssl_cert_reqs=CERT_REQUIRED&ssl_ca_certs={ours}", "connected"),
        ("localhost", "?ssl_ca_certs={ours}", "connected"),
        ("localhost", "?ssl_ca_certs={other}", "refused"),
        ("localhost", "?ssl_cert_reqs=required", "refused"),
        ("localhost", "?ssl_cert_reqs=CERT_OPTIONAL", "refused"),
        ("127.0.0.1", "?ssl_ca_certs={ours}", "refused"),
        ("127.0.0.1", "?ssl_ca_certs={ours}&ssl_check_hostname=false", "connected"),
        ("127.0.0.1", "?ssl_cert_reqs=CERT_NONE", "connected"),
        ("127.0.0.1", "", "connected"),
    ],
)
def test_both_clients_verify_as_the_url_asks(url_of, tmp_path, host, query, outcome):
    variables = {"REDIS_URL": url_of(host, query), "PAZIENZA_HOME": tmp_path}
    done = pazienza("manage", "shell", "--no-imports", "-c", TRY_BOTH, **variables)
    assert done.stdout.splitlines() == [outcome] * 2, done.stderr


@pytest.mark.parametrize(("query", "warned"), [("", True), ("?ssl_ca_certs={ours}", False)])
def test_the_service_works_either_way_and_warns_if_it_does_not_verify(
    url_of, tmp_path, query, warned
):
    light = {"PAZIENZA_DAYS_AHEAD": 1, "PAZIENZA_RESERVE": 0, "PAZIENZA_SOLVER_NODES": 50_000}
    with serving(tmp_path, REDIS_URL=url_of("localhost", query), **light) as service:
        assert (WARNING in service.log.read_text().partition("is serving")[0]) is warned
        wait_until(lambda: "has its dailies" in service.log.read_text(), "a sweep")
    assert "p%40ss" not in service.log.read_text()


@pytest.mark.parametrize("command", ["worker", "beat"])
def test_celery_on_its_own_warns_too(url_of, tmp_path, command):
    log, unnamed = tmp_path / "log", url_of("localhost", "?ssl_check_hostname=false")
    with running([*CELERY, command], log, REDIS_URL=unnamed, PAZIENZA_HOME=tmp_path):
        wait_until(lambda: WARNING in log.read_text(), "the warning", seconds=60)


def test_a_misspelt_wish_to_verify_stops_the_start(tmp_path):
    misspelt = "rediss://localhost/0?ssl_cert_reqs=requierd"
    done = pazienza("manage", "check", REDIS_URL=misspelt, PAZIENZA_HOME=tmp_path)
    assert done.stderr.startswith("Error: REDIS_URL")
