import io
import json
import subprocess
import sys
from base64 import b64encode

import pytest
from django.core.management import call_command
from django.db import OperationalError
from django.templatetags.static import static
from django.test import Client

from api.bodies import MAX_BODY
from tests.clients import answer, problem
from tests.processes import CHECKOUT, environment


@pytest.mark.parametrize("slash", ["", "/"])
def test_a_trailing_slash_makes_no_difference_and_no_redirect(stranger, slash):
    answer(stranger.get(f"games{slash}"))
    answer(stranger.post(f"players{slash}"), 201)


@pytest.mark.parametrize(
    "path", ["/api/v1/nothing", "/api/v2/games", "/nothing", "/api/v1/deals/%00", "/api/v1/"]
)
def test_an_unknown_path_is_a_problem_document(client, path):
    problem(client.get(path), 404, "not_found")


def test_so_is_a_wrong_method(stranger):
    response = stranger.delete("games")
    problem(response, 405, "method_not_allowed")
    assert "GET" in response["Allow"]


def test_so_is_an_unknown_host(stranger):
    document = problem(stranger.get("games", HTTP_HOST="elsewhere.test"), 400, "host_not_allowed")
    assert "ALLOWED_HOSTS" in document["detail"]


@pytest.mark.parametrize("path", ["/api/v1/daily", "/readyz"])
@pytest.mark.parametrize(
    ("fault", "status", "code"),
    [(KeyError, 500, "server_error"), (OperationalError, 503, "database_unavailable")],
)
def test_so_is_a_fault_of_the_server(monkeypatch, path, fault, status, code):
    def fail(*args):
        raise fault("private detail")

    monkeypatch.setattr("django.db.models.QuerySet._fetch_all", fail)
    response = Client(raise_request_exception=False).get(path)
    assert "private" not in problem(response, status, code)["detail"]


@pytest.mark.parametrize(
    "body",
    [
        b"{",
        b"[]",
        b"null",
        b'"text"',
        b"\xff\xfe\xfd",
        b"[" * 50_000,
        b'{"n": ' + b"9" * 9999 + b"}",
    ],
    ids=lambda body: repr(body[:9]),
)
def test_a_body_that_is_no_json_object_is_refused(stranger, body):
    problem(stranger.post("players", body), 400, "invalid_json")


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16"])
def test_json_as_windows_saves_it_is_read(stranger, encoding):
    body = json.dumps({"timezone": "Asia/Tokyo"}).encode(encoding)
    assert answer(stranger.post("players", body), 201)["player"]["timezone"] == "Asia/Tokyo"


@pytest.mark.parametrize(
    "media_type", ["application/x-www-form-urlencoded", "multipart/form-data; boundary=x", ""]
)
def test_only_json_is_read(stranger, media_type):
    response = stranger.post("players", "timezone=UTC", CONTENT_TYPE=media_type)
    assert "application/json" in problem(response, 415, "unsupported_media_type")["detail"]


def test_only_json_is_written(stranger):
    assert answer(stranger.get("games?format=api", HTTP_ACCEPT="text/html"))["next"] is None


def test_the_limit_on_a_body_is_exact(stranger):
    answer(stranger.post("players", "{}".ljust(MAX_BODY)), 201)
    problem(stranger.post("players", "{}".ljust(MAX_BODY + 1)), 413, "body_too_large")


@pytest.mark.parametrize("route", ["games", "me", "nothing"])
def test_any_origin_may_read_answers_and_errors_and_no_cache_keeps_them(stranger, route):
    response = stranger.get(route, HTTP_ORIGIN="https://client.test")
    assert response["Access-Control-Allow-Origin"] == "*"
    assert response["Cache-Control"] == "no-store"


def test_a_browser_may_send_a_token(stranger):
    asking = {"HTTP_ORIGIN": "https://client.test", "HTTP_ACCESS_CONTROL_REQUEST_METHOD": "PATCH"}
    response = stranger.send("options", "me", **asking)
    assert response.status_code == 200
    assert "Authorization" in response["Access-Control-Allow-Headers"]


@pytest.mark.parametrize("cursor", ["nonsense", b64encode(b"p=%00never").decode()])
def test_a_made_up_cursor_is_refused(player, cursor):
    problem(player.get("me/results", data={"cursor": cursor}), 404, "not_found")


def test_the_schema_is_valid_and_gives_every_operation_its_problem_document(stranger):
    call_command("spectacular", validate=True, fail_on_warn=True, stdout=io.StringIO())
    paths = stranger.read("schema")["paths"]
    assert "/api/v1/deals/{deal_id}/results" in paths
    for operation in (operation for path in paths.values() for operation in path.values()):
        assert "application/problem+json" in operation["responses"]["default"]["content"]


def test_the_docs_page_needs_nothing_from_another_origin(client):
    page = client.get("/api/v1/docs").text
    assert static("drf_spectacular_sidecar/swagger-ui-dist/swagger-ui-bundle.js") in page
    assert "https://" not in page


def test_the_schema_is_built_once_however_many_ask_at_once():
    script = """
import django
from unittest.mock import patch
django.setup()
from drf_spectacular.generators import SchemaGenerator as Generator
from tests.clients import Caller, at_once
with patch.object(Generator, "parse", autospec=True, side_effect=Generator.parse) as parse:
    answers = at_once(*[lambda: Caller().get("schema", HTTP_HOST="localhost")] * 8)
print({one.status_code for one in answers}, len({one.text for one in answers}), parse.call_count)
"""
    fresh = [sys.executable, "-c", script]
    variables = environment(DJANGO_SETTINGS_MODULE="tests.settings")
    assert subprocess.check_output(fresh, env=variables, cwd=CHECKOUT) == b"{200} 1 1\n"
