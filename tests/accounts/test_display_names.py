from functools import partial
from itertools import count

import pytest

from accounts.models import Player
from tests.clients import PASSWORD, Caller, answer, page_of, problem
from tests.overtaking import overtaken


def call(player, name):
    return player.patch("me", {"display_name": name})


def name_of(player):
    return player.read("me")["name"]


def rows_on_boards(reader, deal, club):
    boards = [f"deals/{deal}/leaderboard", "leaderboards/daily/today", "leaderboards/streaks"]
    rows = [reader.read(board)["results"][0] for board in [*boards, f"clubs/{club}/standings"]]
    return {(row["player_id"], row["player"]) for row in rows}


def test_a_name_may_be_in_any_script_and_have_spaces(player):
    names = ["Anna Rossi", "Niccolò D’Amico-Re", "Анна Росси", "山田 花子", "राहुल शर्मा", "שָׂרָה כהן"]
    names += [
        "علی\u200cرضا احمدی",
        "Zia ❤️",
        "👩🏽\u200d🌾 Pina",
        "<b>&",
        "Guest of honour",
        "é" * 40,
    ]
    assert [answer(call(player, name))["name"] for name in names] == names


def test_it_is_tidied_and_can_be_taken_away(player):
    assert answer(call(player, "  Niccolo\u0300 \n\u00a0Re "))["display_name"] == "Niccolò Re"
    assert answer(player.patch("me", {"listed": False}))["name"] == "Niccolò Re"
    assert answer(call(player, " "))["name"] == f"Guest {player.id[:6]}"


def test_what_cannot_be_seen_or_is_a_guests_number_is_refused(player):
    unseen = "\0\u00ad\u034f\u200b\u200c\u200d\u200e\u202e\u2066\u2800\u3164\ufe0f\ufeff\U000e0041"
    names = [*(f"an{char}na" for char in unseen), *unseen, "a" * 41, "mari\u0307o", "\u0301a", []]
    names += ["Guest abc123", "guest  ABC123", "Guеst аbc1O3", "Guestabc123", "Player 00ff00"]
    for name in names:
        assert "display_name" in problem(call(player, name), 400, "invalid")["errors"], ascii(name)


def test_it_cannot_pass_for_another_players_username(stranger, player):
    owner = stranger.named("Paolina")
    for twin in (
        "Paolina",
        "PAOLINA",
        "Pаоlina",
        "Pao1ina",
        "Pao lina",
        "Pao\u200alina",
        "𝐏aolina",
    ):
        problem(call(player, twin), 409, "display_name_taken")
    assert answer(call(player, "Paolina B."))["name"] == "Paolina B."
    assert answer(call(owner, "Pao Lina"))["name"] == "Pao Lina"


@pytest.mark.parametrize("way_out", ["renames", "leaves"])
def test_it_gets_a_number_for_as_long_as_a_later_username_looks_like_it(stranger, player, way_out):
    answer(call(player, "Anna Rossi"))
    owner = stranger.named("annarossi")
    numbered = f"Anna Rossi #{player.id[:4]}"
    assert (name_of(owner), name_of(player)) == ("annarossi", numbered)
    assert answer(call(player, "Anna Rossi"))["name"] == numbered
    if way_out == "renames":
        answer(owner.patch("me", {"username": "anna", "current_password": PASSWORD}))
    else:
        owner.delete("me")
    assert name_of(player) == "Anna Rossi"


@pytest.mark.parametrize("other", ["Anna R.", ""])
def test_another_name_has_no_number(stranger, player, other):
    answer(call(player, "Anna"))
    stranger.named("anna")
    assert answer(call(player, other))["name"] == (other or f"Guest {player.id[:6]}")


def test_a_guest_can_make_it_their_username(player):
    answer(call(player, "Anna"))
    assert answer(player.patch("me", {"username": "anna", "password": PASSWORD}))["name"] == "Anna"


@pytest.mark.parametrize("order", [1, -1])
def test_a_username_and_a_display_name_taken_at_once_still_differ(transactional_db, order):
    for step in count():
        name, guest = f"anna{step}x", Caller().sign_up()
        both = [partial(call, guest, name), partial(Caller().named, name)]
        if not overtaken(*both[::order], step):
            break
        assert name_of(guest) != name
    assert step > 1


def test_every_board_follows_a_change_and_an_admins_hiding(player):
    result = player.win()["result"]
    club = answer(player.post("clubs", {"name": "Circolo"}), 201)["id"]
    shown = partial(rows_on_boards, player, result["deal"], club)
    assert shown() == {(player.id, f"Guest {player.id[:6]}")}
    answer(call(player, "Anna Rossi"))
    assert shown() == {(player.id, "Anna Rossi")}
    Player.objects.update(name_hidden=True)
    assert answer(call(player, "Anna Bianchi"))["name_hidden"]
    assert shown() == {(player.id, f"Player {player.id[:6]}")}


def test_hiding_covers_it_wherever_else_a_name_shows(player):
    answer(call(player, "Anna Rossi"))
    result = player.win()["result"]
    club = answer(player.post("clubs", {"name": "Circolo"}), 201)["id"]
    challenge = answer(player.post(f"deals/{result['deal']}/challenges"), 201)["id"]
    race = answer(player.post("races", {"game": "three-hills"}), 201)["id"]
    routes = [f"results/{result['id']}", f"clubs/{club}/members", f"races/{race}"]
    routes += [f"challenges/{challenge}", f"challenges/{challenge}/leaderboard"]
    assert [route for route in routes if "Anna Rossi" not in player.get(route).text] == []
    Player.objects.update(name_hidden=True)
    assert [route for route in routes if "Anna Rossi" in player.get(route).text] == []


def test_an_admin_finds_a_player_by_it_and_changes_it(player, admin_client):
    answer(call(player, "Anna Rossi"))
    assert player.id in admin_client.get(page_of(Player, "changelist"), {"q": "rossi"}).text
    form = {"timezone": "UTC", "is_active": "on", "display_name": "Anna"}
    assert admin_client.post(page_of(Player, "change", player.id), form).status_code == 302
    assert name_of(player) == player.read("me/export")["player"]["display_name"] == "Anna"


@pytest.mark.parametrize(
    ("accounts", "guests", "is_hidden", "kept"),
    [
        ("", "Anna R.", False, "Anna R."),
        ("Nonna Anna", "Anna R.", False, "Nonna Anna"),
        ("", "Anna R.", True, "nonna"),
        ("", "Nonna", False, "Nonna"),
    ],
)
def test_a_guests_name_comes_to_an_account_that_has_none(
    stranger, player, accounts, guests, is_hidden, kept
):
    answer(call(player, guests))
    Player.objects.update(name_hidden=is_hidden)
    answer(call(account := stranger.named("nonna"), accounts))
    session = answer(player.post("tokens", {"username": "nonna", "password": PASSWORD}), 201)
    assert session["player"]["name"] == name_of(account) == kept


def test_an_admin_finds_a_player_and_their_wins_by_the_name_that_boards_show(player, admin_client):
    answer(player.patch("me", {"display_name": "Anna Rossi"}))
    player.win()
    for page in "/admin/accounts/player/", "/admin/results/result/":
        found = admin_client.get(page, {"q": f"Anna Rossi #{player.id[:4]}"})
        assert found.context["cl"].result_count == 1
