"""Nothing shows a date before it opens, or a winning line before its date closes."""

import logging
from datetime import date

import pytest

from deals.models import Deal
from deals.tasks import sweep
from tests.clients import QUICK_GAME, answer, line_of, problem


@pytest.fixture(autouse=True)
def swept(db, clock, caplog):
    caplog.set_level(logging.DEBUG)
    sweep.apply([QUICK_GAME])


def deal_routes(caller, deal_id):
    """The answer of every operation that the schema lists under a deal."""
    for path, operations in caller.read("schema")["paths"].items():
        if "{deal_id}" in path:
            route = path.removeprefix("/api/v1/").format(deal_id=deal_id)
            yield from (caller.send(method, route, {"moves": []}) for method in operations)


def test_a_date_is_not_found_until_it_begins_somewhere(player, clock):
    route = f"daily/2027-03-12/{QUICK_GAME}?tz=Pacific/Kiritimati"
    clock("2027-03-11 09:59:59")
    problem(player.get(route), 404, "not_found")
    problem(player.get("daily/2027-03-12"), 404, "not_found")
    clock("2027-03-11 10:00")
    answer(player.get(route))


@pytest.mark.parametrize("which", [{"daily__date": date(2027, 3, 12)}, {"shelf": "reserve"}])
def test_a_secret_deal_answers_like_one_that_does_not_exist(player, which):
    secret = Deal.objects.filter(**which).first()
    answers = [problem(response, 404, "not_found") for response in deal_routes(player, secret.id)]
    assert len(answers) >= 5
    assert answers == [response.json() for response in deal_routes(player, "0" * 16)]


def test_the_solution_is_sealed_until_the_date_closes(player, clock):
    deal = player.daily()
    route = f"deals/{deal['id']}/solution"
    assert deal["unsealed_at"] == "2027-03-12T00:00:00Z"
    clock("2027-03-11 23:59:59")
    assert "2027-03-12 00:00" in problem(player.get(route), 403, "solution_sealed")["detail"]
    assert answer(player.submit(deal), 201)["result"]["assisted"] is False
    clock("2027-03-12 00:00")
    assert player.read(route) == {"moves": line_of(deal)}


def test_a_players_moves_are_sealed_from_others_just_as_long(player, stranger, clock):
    deal, rival = player.daily(), stranger.sign_up()
    sent = answer(player.submit(deal, ",".join(line_of(deal)).upper()), 201)
    route = f"results/{sent['result']['id']}"
    assert player.read(route)["moves"] == line_of(deal)
    assert "moves" not in stranger.read(route) | rival.read(route)
    clock("2027-03-12 00:00")
    assert rival.read(route)["moves"] == line_of(deal)
    assert answer(rival.submit(deal), 201)["result"]["assisted"] is True


def test_no_response_or_log_line_holds_a_sealed_line_or_a_coming_seed(player, caplog, hasty_solver):
    deal = player.daily()
    responses = [player.submit(deal), *deal_routes(player, deal["id"])]
    responses += [player.get(route) for route in ("daily", "me/results", "me/streaks", "games")]
    logged = [record.getMessage() for record in caplog.get_records("setup") + caplog.records]
    assert any("has its dailies" in line for line in logged)

    text = "".join([*logged, *(one.content.decode(errors="replace") for one in responses)])
    bare = text.translate(str.maketrans("", "", " ,\"'"))
    assert "".join(line_of(deal)[-8:]) not in bare
    secrets = Deal.objects.exclude(daily__date__lte=date(2027, 3, 11))
    assert secrets
    for secret in secrets:
        assert secret.seed not in text
        assert secret.id not in text
    asked_anew = ("no-store", "private, no-cache")
    cached = [r.request["PATH_INFO"] for r in responses if r["Cache-Control"] not in asked_anew]
    assert [path for path in cached if "/picture." not in path] == ["/api/v1/daily"]
