"""Nothing that waits on the device is lost, or goes to the wrong player."""

import secrets

import pytest
from playwright.sync_api import expect

from tests.clients import PASSWORD
from tests.web.visitors import GOLF, Held

pytestmark = [pytest.mark.xdist_group("site"), pytest.mark.slow]

ALLEYS = "/play/seven-alleys/1"
IDLE_PASS = ["draw"] * 12 + ["redeal"]
KEPT = "Your win is kept on this device"


def resume(player, line):
    """Come back to the table, with these moves made on this device."""
    route = f"deals/{player.deal_id}/progress"
    player.page.goto("/healthz")
    version = player.call("GET", route)["version"]
    player.store(f"game:{player.deal_id}", {"moves": line, "version": version})
    player.page.goto(f"/play/{player.deal_id}")


def lose_wins(player):
    """A winning line counts by either route."""
    player.page.route("**/results", lambda request: request.abort())
    player.page.route(
        "**/progress",
        lambda route: route.abort() if route.request.method == "PUT" else route.fallback(),
    )


@pytest.fixture
def winner(visit, site):
    """At the table, with a long win that has not reached the server."""
    player = visit().become(site.sign_up()).sit_down(ALLEYS)
    lose_wins(player)
    resume(player, IDLE_PASS + player.line())
    player.sees(KEPT)
    return player


def test_a_waiting_win_and_a_later_shorter_one_are_both_sent_in_order(winner):
    resume(winner, winner.line())
    winner.sees(KEPT)
    winner.page.goto("/healthz")
    winner.page.unroute_all()
    winner.requests.clear()
    winner.page.goto("/games")
    winner.wait_until(lambda: not winner.outbox(), "an empty outbox")
    lines = [request.post_data_json["moves"] for request in winner.sent("POST", "/results")]
    assert lines == [IDLE_PASS + winner.line(), winner.line()]


@pytest.mark.parametrize("how", ["hint", "solution"])
def test_help_does_not_overtake_a_waiting_clean_win(winner, how):
    if how == "hint":
        winner.press("Close")
        winner.press("Undo"), winner.press("Hint"), winner.press("Ask")
    else:
        winner.page.goto(f"/solutions/{winner.deal_id}")
        winner.press("Watch")
    winner.sees("needs a connection")
    assert not winner.call("GET", f"deals/{winner.deal_id}/progress")["assisted"]
    winner.page.unroute_all()
    if how == "hint":
        winner.press("Hint"), winner.press("Ask")
    winner.page.locator(".hinted" if how == "hint" else ".card").first.wait_for()
    winner.wait_until(lambda: winner.call("GET", "me/results")["results"], "the win")
    assert winner.call("GET", "me/results")["results"][0]["assisted"] is False
    assert winner.call("GET", f"deals/{winner.deal_id}/progress")["assisted"]


def test_a_win_that_can_never_be_taken_holds_up_no_later_one(visit, site):
    player = visit().become(site.sign_up()).sit_down(ALLEYS)
    player.store(f"win:{player.deal_id}", ["draw"])
    wins = Held(player.page, "**/results")
    resume(player, player.line())
    player.sees(KEPT)
    wins.release()
    player.sees("Right on par.")
    player.wait_until(lambda: not player.outbox(), "an empty outbox")


def test_a_win_that_the_server_has_counted_already_is_celebrated(winner):
    winner.call("POST", f"deals/{winner.deal_id}/results", {"moves": IDLE_PASS + winner.line()})
    with winner.page.expect_response("**/results") as answer:
        winner.page.unroute_all()
    assert answer.value.status == 200
    winner.sees("13 moves over par.")
    expect(winner.page.get_by_role("dialog")).not_to_contain_text("earlier win")


def test_a_win_is_sent_from_a_browser_that_refuses_storage(visit):
    player = visit()
    player.page.add_init_script("Storage.prototype.setItem = () => { throw new Error('full') }")
    player.page.add_init_script(
        "for (const way of ['query', 'request']) LockManager.prototype[way] = async () => {"
        "throw new DOMException('denied', 'SecurityError') }; delete window.indexedDB"
    )
    wins = Held(player.page, "**/results")
    player.sit_down(GOLF).play(player.line(), by=player.by_keys)
    player.sees("Leave this page open")
    wins.release()
    player.sees("Right on par.")
    assert player.guests_made() == 1


@pytest.mark.parametrize("route", ["progress", "results"])
def test_what_is_refused_while_another_tab_logs_in_goes_to_the_account(visit, site, route):
    name = f"nonno{secrets.token_hex(4)}"
    account = site.sign_up(name)
    player = visit().become(site.sign_up())
    other_tab = player.context.new_page()
    other_tab.goto("/account")
    other_tab.locator("#log-in [name=username]").fill(name)
    other_tab.locator("#log-in [name=password]").fill(PASSWORD)
    player.sit_down(GOLF)
    *line, last = player.line() if route == "results" else ["draw"]
    player.play(line, by=player.by_keys)
    player.wait_for_save(line)

    logins = Held(other_tab, "**/api/v1/tokens")
    player.press("Log in", within=other_tab)
    player.wait_until(lambda: logins, "the login")
    session = logins[0].fetch()  # the guest is gone, and no tab knows it yet
    with player.page.expect_response(lambda got: got.url.endswith(route) and got.status == 401):
        player.by_keys(last)
        if route == "progress":
            player.pretend_to_leave()
    player.wait_for_answers()
    logins[0].fulfill(response=session)

    expect(other_tab.locator("#who")).to_contain_text(name)
    player.wait_until(lambda: not player.outbox(), "an empty outbox")
    assert player.guests_made() == 0
    assert account("GET", f"deals/{player.deal_id}/progress")["moves"] == [*line, last]
    assert len(account("GET", "me/results")["results"]) == (route == "results")


def test_logging_out_warns_of_a_waiting_win_and_sends_it_if_it_can(visit, site):
    account = site.sign_up(name := f"zia{secrets.token_hex(4)}")
    device = account("POST", "tokens", {"username": name, "password": PASSWORD})["token"]
    player = visit().become(site.caller(device)).sit_down(GOLF)
    player.store(f"win:{player.deal_id}", player.line())
    lose_wins(player)
    player.page.goto("/account")
    player.page.click("#log-out")
    player.sees("has not reached the server")
    player.press("Cancel")
    player.page.unroute_all()
    player.page.click("#log-out")
    player.wait_until(lambda: account("GET", "me/results")["results"], "the win")


def test_what_the_first_release_kept_in_a_browser_carries_over(visit, site):
    account = site.sign_up()
    won, begun, open_now = (account("GET", f"games/hillside-steps/numbered/{n}") for n in (1, 2, 3))
    released = {
        "pazienza:token": f'"{account.token}"',
        "pazienza:zone": '"Europe/Rome"',
        "pazienza:preferences": '{"onlyWinnable":true,"difficulty":"hard","tapMoves":false,'
        '"autoFinish":true,"showClock":false,"lessMotion":true}',
        f"pazienza:game:{begun['id']}": '{"moves":["draw","draw"],"version":0,"sent":"draw"}',
        f"pazienza:game:{open_now['id']}": '{"moves":["draw"],"version":0,"sent":""}',
        f"pazienza:win:{won['id']}": (
            '["t2-w","draw","t5-w","t1-w","t5-w","t1-w","t3-w","draw","t5-w","t2-w","t3-w","t1-w",'
            '"t2-w","t4-w","draw","t3-w","t4-w","t3-w","t4-w","t1-w","t5-w","t3-w","draw","draw",'
            '"t4-w","t5-w","t2-w","t1-w","t4-w","t2-w"]'
        ),
    }
    player = visit(timezone_id="Europe/Rome")
    player.page.goto("/healthz")
    player.page.evaluate("kept => { Object.assign(localStorage, kept) }", released)
    player.sit_down("/play/hillside-steps/3").wait_for_move(1)
    expect(player.page.locator("#clock")).to_be_hidden()
    player.page.goto("/settings")
    expect(player.page.get_by_label("Difficulty of new deals")).to_have_value("hard")
    expect(player.page.get_by_label("A tap makes")).not_to_be_checked()
    expect(player.page.get_by_label("Less motion")).to_be_checked()
    player.wait_until(lambda: not player.outbox(), "an empty outbox")

    assert [result["deal"] for result in account("GET", "me/results")["results"]] == [won["id"]]
    for deal, moves in ((begun, ["draw", "draw"]), (open_now, ["draw"])):
        assert account("GET", f"deals/{deal['id']}/progress")["moves"] == moves
    assert player.sent("PATCH", "/me") == []  # the zone had been told already
    assert player.guests_made() == 0
