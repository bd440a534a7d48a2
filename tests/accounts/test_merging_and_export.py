import pytest
from django.contrib.admin.models import LogEntry
from django.utils import timezone

from accounts.models import Player, ResetMail, Token
from accounts.players import remember_zone
from contests.models import Race
from deals.models import Deal
from results.models import Pardon
from tests.clients import PASSWORD, Caller, answer, line_of, shipped
from tests.gatherings import challenge_from, found, join, lobby
from tests.push import Browser

pytestmark = pytest.mark.usefixtures("hasty_solver")


def log_in(caller, password=PASSWORD):
    return caller.post("tokens", {"username": "nonna", "password": password})


def rows_of(player_id):
    """How many rows point at a player, for every table that can."""
    links = (link for link in Player._meta.related_objects if link.related_model is not LogEntry)
    return {
        link.related_model: link.related_model.objects.filter(
            **{link.field.name: player_id}
        ).count()
        for link in links
    }


@pytest.fixture
def busy_guest(player, stranger, clock):
    """A guest with a row in every table, so that a new table cannot be forgotten."""
    clock("2027-03-07 14:00")
    club = found(stranger.sign_up(), player)
    player.win()
    clock("2027-03-10 14:00")
    player.delete(f"{club['route']}/members/me")  # which keeps their share of its last week
    deal = player.daily()
    player.move_to("Europe/Rome")
    player.put(f"deals/{deal['id']}/progress", {"moves": "draw"})
    Deal.objects.update(par=999, par_proven=False)
    player.submit(deal), challenge_from(player, deal), found(player)
    Pardon.objects.create(first_date="2027-01-01", last_date="2027-01-01", player_id=player.id)
    ResetMail.objects.create(player_id=player.id)
    player.post("device-links", HTTP_IDEMPOTENCY_KEY="one")
    player.put("me/reminder", {"time": "20:00"})
    player.put("me/reminder/subscription", Browser().subscription)
    race = lobby(player, stranger.sign_up())
    player.post(f"{race}/start")
    Race.objects.update(starts_at=timezone.now())
    player.submit({"id": player.read(race)["deal"]})
    assert all(rows_of(player.id).values())
    return player


def test_the_export_has_something_of_every_table_and_no_secret(busy_guest):
    deal = {"id": shipped("marina-golf").id}
    answer(busy_guest.post(f"deals/{deal['id']}/hint", {"moves": []}))
    response = busy_guest.get("me/export")
    export = answer(response)
    assert all(export.values())
    assert export["results"][0]["deck"]
    assert export["races"][0]["won"] is export["challenges"][0]["sent"] is True
    for secret in (Token.objects.get(player=busy_guest.id).digest, " ".join(line_of(deal))):
        assert secret not in response.text


def test_deleting_the_account_leaves_no_row(busy_guest):
    busy_guest.delete("me")
    assert not any(rows_of(busy_guest.id).values())


def test_a_guest_who_logs_in_brings_every_row(busy_guest, stranger):
    account = stranger.named("nonna")
    remember_zone(Player.objects.get(pk=busy_guest.id), "Europe/Rome")
    before = rows_of(busy_guest.id)
    answer(log_in(busy_guest), 201)
    assert rows_of(account.id) == before | {Token: 2, ResetMail: 0}
    assert busy_guest.get("me").status_code == 401


def test_the_streak_is_worked_out_from_both(player, stranger, clock):
    clock("2027-03-10 11:00")
    account = stranger.named("nonna")
    account.win("2027-03-09"), player.win(), account.win("2027-03-11")
    log_in(player)
    assert (
        account.streak()[0] == stranger.read("leaderboards/streaks")["results"][0]["current"] == 3
    )


def test_where_both_have_a_row_the_better_stays(player, stranger, alleys, clock):
    account, taker = stranger.named("nonna"), stranger.sign_up()
    progress = f"deals/{alleys['id']}/progress"
    account.put(progress, {"moves": "draw draw"}), account.play(alleys, extra=1)
    player.play(alleys, clock, seconds=99), player.put(progress, {"moves": "draw"})
    club = found(player)
    clock("2027-03-10 15:00")
    join(taker, club), join(account, club)
    kept = challenge_from(account, alleys)
    taker.put(f"{challenge_from(player, alleys)}/entry"), taker.play(alleys)
    log_in(player)

    [result] = account.read("me/results")["results"]
    assert (result["move_count"], result["seconds"]) == (alleys["par"], 99)
    assert account.read(progress)["moves"] == ["draw", "draw"]
    assert account.put(progress, {"moves": [], "version": 1}).status_code == 409
    assert account.read(club["route"]).items() >= {"owner": account.id, "size": 2}.items()
    assert account.read(f"{kept}/leaderboard")["players"] == 2


def test_nothing_moves_on_a_wrong_password_or_from_another_account(player, stranger):
    account, other = stranger.named("nonna"), stranger.named("other")
    player.win(), other.win()
    assert log_in(player, "wrong").status_code == 401
    assert log_in(other).status_code == log_in(Caller("stale")).status_code == 201
    assert [one.streak()[0] for one in (player, other, account)] == [1, 1, 0]


def test_the_link_of_a_guests_challenge_lives_on_beside_the_accounts(player, stranger, alleys):
    account, friend = stranger.named("nonna"), stranger.sign_up()
    account.play(alleys), player.play(alleys), friend.play(alleys)
    links = [challenge_from(one, alleys) for one in (account, player)]
    log_in(player)
    assert answer(friend.put(f"{links[1]}/entry"))["sender"]["player"] == "nonna"
    assert [friend.read(f"{link}/leaderboard")["players"] for link in links] == [2, 2]
    account.delete(f"{links[1]}/entry")
    assert [friend.get(link).status_code for link in links] == [404, 404]


@pytest.mark.parametrize("has_won", [True, False])
def test_a_line_that_the_account_had_read_is_assisted_when_a_guest_brings_it(
    player, stranger, alleys, clock, has_won
):
    account = stranger.named("nonna")
    line = account.read(f"deals/{alleys['id']}/solution")["moves"]
    if has_won:
        account.submit(alleys, line)
    clock("2027-03-10 14:05")
    assert not answer(player.submit(alleys, line), 201)["result"]["assisted"]
    log_in(player)
    assert [result["assisted"] for result in account.read("me/results")["results"]] == [True]


def test_a_guests_win_from_before_the_accounts_help_stays_clean(player, stranger, alleys, clock):
    account = stranger.named("nonna")
    player.play(alleys, extra=1)
    clock("2027-03-10 14:05")
    account.submit(alleys, account.read(f"deals/{alleys['id']}/solution")["moves"])
    log_in(player)
    [result] = account.read("me/results")["results"]
    assert (result["assisted"], result["move_count"]) == (False, alleys["par"] + 13)


def test_the_days_board_follows_a_merge(player, stranger, clock):
    account = stranger.named("nonna")
    deal = account.daily()
    account.post(f"deals/{deal['id']}/hint", {"moves": []})
    clock("2027-03-10 14:05")
    player.submit(deal), player.win(game="volcano-eleven")
    log_in(player)
    row = account.read("leaderboards/daily/today")["me"]
    assert (row["wins"], row["assisted"]) == (2, 1)


def test_clubs_that_do_not_fit_are_named_with_their_codes(player, stranger):
    account, host = stranger.named("nonna"), stranger.sign_up()
    shared, *_ = [found(account) for _ in range(19)]
    join(player, shared)
    joined, own = found(host, player, name="Joined"), found(player, name="Own")
    left = answer(log_in(player), 201)["clubs_left"]
    assert left == [{"name": "Joined", "invite_code": joined["invite_code"]}]
    assert len(account.read("clubs")["results"]) == 20
    assert account.read(own["route"])["owner"] == account.id
    assert host.read(joined["route"])["size"] == 1
