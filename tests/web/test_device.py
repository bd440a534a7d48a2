"""The cookie by which a browser gets its token back."""

import pytest

from tests.clients import problem

OURS = {"Pazienza-Device": "1", "Sec-Fetch-Site": "same-origin"}


def bearing(token):
    return OURS | {"Authorization": f"Bearer {token}"}


@pytest.fixture
def token(client, db):
    token = client.post("/api/v1/players", {}, "application/json").json()["token"]
    client.put("/device", headers=bearing(token), secure=True)
    return token


def test_the_token_comes_back_from_a_cookie_that_scripts_and_other_routes_never_see(client, token):
    cookie = client.cookies["pazienza_token"]
    marks = [cookie[name] for name in ("httponly", "secure", "samesite", "path", "max-age")]
    assert marks == [True, True, "Strict", "/device", 400 * 24 * 3600]
    answer = client.post("/device", headers=OURS)
    assert (answer.json(), "no-store" in answer["Cache-Control"]) == ({"token": token}, True)
    problem(client.get("/api/v1/me"), 401, "not_authenticated")


@pytest.mark.parametrize("method", ["PUT", "POST", "DELETE"])
@pytest.mark.parametrize("site", ["cross-site", "same-site", None])
def test_no_other_site_can_read_plant_or_drop_it(client, token, method, site):
    headers = bearing(token) | {"Sec-Fetch-Site": site} if site else {}  # a form in an old browser
    answer = client.generic(method, "/device", headers=headers)
    problem(answer, 400, "bad_request")
    assert not answer.cookies


def test_another_origin_is_given_no_leave_to_send_the_header(client):
    asking = {"Origin": "https://other.example", "Access-Control-Request-Method": "POST"}
    assert "Access-Control-Allow-Origin" not in client.options("/device", headers=asking)
    assert "Access-Control-Allow-Origin" in client.options("/api/v1/me", headers=asking)


def test_a_revoked_token_does_not_come_back(client, token):
    client.delete("/api/v1/tokens/current", headers=bearing(token))
    problem(client.post("/device", headers=OURS), 401, "invalid_token")
    assert [cookie.value for cookie in client.cookies.values()] == ["", ""]


def test_a_tab_with_an_older_token_neither_drops_nor_replaces_it(client, token):
    client.delete("/device", headers=bearing("pz_older"))
    problem(client.put("/device", headers=bearing("pz_older")), 401, "invalid_token")
    assert client.cookies["pazienza_token"].value == token
    client.delete("/device", headers=bearing(token))
    assert client.cookies["pazienza_token"].value == ""
