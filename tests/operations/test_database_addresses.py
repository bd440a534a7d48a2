from urllib.parse import quote

import psycopg
import pytest
from django.core.exceptions import ImproperlyConfigured
from psycopg.conninfo import conninfo_to_dict

from config import environment
from operations.databases import database_at
from tests.processes import free_port, pazienza, private_postgres

pytestmark = pytest.mark.once

PARTS = {"NAME": "dbname", "USER": "user", "PASSWORD": "password", "HOST": "host", "PORT": "port"}


def parameters(address):
    config = database_at(address)
    found = {key: config[setting] for setting, key in PARTS.items()} | config["OPTIONS"]
    return {key: str(value) for key, value in found.items() if value and key != "connect_timeout"}


@pytest.mark.parametrize(
    "address",
    [
        "postgres:///cards",
        "postgres://me@/cards?host=/run/postgresql&port=5433",
        "postgres://me:007@%2Frun%2FMy%20Sockets:5433/cards",
        "postgres://me@127.0.0.1/cards?host=/run/postgresql",
        "postgresql:///?dbname=cards&user=me@work&password=a+b%26c",
        "postgres://one.invalid:5432,two.invalid:5433/cards?target_session_attrs=read-write",
        "postgres://me:a,b@one.invalid,two.invalid:5433/cards",
        "postgres://one.invalid,two.invalid/cards?port=5433",
        "postgres://[::1]:5433,%2Ftmp,[::1]/cards",
        "postgres:///cards?host=one.invalid,two.invalid&port=5432,5433",
        "postgres://me:a%2Fb%23c%3Fd%40e%25[f]@127.0.0.1/our@cards",
        "postgres://?service=cards",
    ],
)
def test_an_address_means_what_it_means_to_libpq(address):
    assert parameters(address) == conninfo_to_dict(address)


def test_forms_that_only_django_environ_has_keep_working():
    config = database_at("postgres://me:a@b%@//run/postgresql/cards?conn_max_age=0")
    found = [config[setting] for setting in ("PASSWORD", "HOST", "NAME", "CONN_MAX_AGE")]
    assert found == ["a@b%", "/run/postgresql", "cards", 0]


@pytest.mark.parametrize(
    "password", ["zz/qq", "zz#qq", "zz?qq", "/zzqq", "77/qq==", "77#qq", "zz@qq/zz", "zz?qq=zz"]
)
@pytest.mark.parametrize("name", ["DATABASE_URL", "REDIS_URL", "EMAIL_URL"])
def test_a_raw_password_gets_advice_and_is_not_printed(monkeypatch, tmp_path, name, password):
    scheme, read = {
        "DATABASE_URL": ("postgres", lambda: environment.database(tmp_path)),
        "REDIS_URL": ("redis", lambda: environment.url(name, "redis")),
        "EMAIL_URL": ("smtp", environment.email),
    }[name]
    monkeypatch.setenv(name, f"{scheme}://me:{password}@127.0.0.1/1")
    with pytest.raises(ImproperlyConfigured, match=f"^{name} .* / as %2F, # as %23") as refusal:
        read()
    assert not any(piece in str(refusal.value) for piece in ("zz", "qq", "77"))
    monkeypatch.setenv(name, f"{scheme}://me:{quote(password, safe='')}@127.0.0.1/1")
    assert read()


@pytest.mark.parametrize(
    ("address", "cause"),
    [
        ("postgres://one.invalid:1,two.invalid:x/cards", "bad host or port"),
        ("postgres://one.invalid:65536/cards", "bad host or port"),
        ("postgres://[::1/cards", "bad host or port"),
        ("postgres://?host=/run/postgresql", "name of a database"),
        ("postgres:///cards?password=a#b", "# as %23"),
        ("host=/run/postgresql dbname=cards", "must start with postgres://"),
    ],
)
def test_a_bad_address_is_refused_with_the_cause(address, cause):
    with pytest.raises(ImproperlyConfigured, match=cause):
        database_at(address)


@pytest.mark.slow
def test_an_installation_moves_by_a_socket_and_is_reached_by_every_form(tmp_path):
    def manage(*arguments, **variables):
        return pazienza("manage", *arguments, PAZIENZA_HOME=tmp_path, **variables)

    manage("createsuperuser", "--username=ada", "--noinput")
    refused = manage("move_to_postgres", "postgres://me:77/qq@127.0.0.1/cards").stderr
    assert refused.startswith("CommandError: The address seems to have a /")
    assert "qq" not in refused
    with private_postgres() as server, psycopg.connect(server.url, autocommit=True) as direct:
        direct.execute("CREATE DATABASE cards")
        socket = f"postgres://pazienza@/cards?host={server.folder}&port={server.port}"
        assert "Copied" in manage("move_to_postgres", socket).stdout
        assert "pg_dump" in manage("backup", tmp_path / "copy", DATABASE_URL=socket).stderr
        script = "print(Player.objects.get().username, connection.vendor)"
        for hosts in (
            f"{quote(server.folder, safe='')}:{server.port}",
            f"{quote(str(tmp_path), safe='')},127.0.0.1:{free_port()},127.0.0.1:{server.port}",
        ):
            address = f"postgres://pazienza@{hosts}/cards?target_session_attrs=read-write"
            command = ["shell", "-v0", "-c", f"from django.db import connection; {script}"]
            assert manage(*command, DATABASE_URL=address).stdout == "ada postgresql\n"
