from types import SimpleNamespace

import pytest

from deals.models import Deal, Shelf
from tests.clients import PASSWORD, QUICK_GAME, answer, line_of, shipped
from tests.gatherings import challenge_from, found, invitation_of, lobby
from tests.push import Browser


@pytest.fixture
def world(stranger, hasty_solver):
    """One player with something of everything, and the ids and bodies that aim at it."""
    owner, former = stranger.named("owner", email="owner@example.org"), stranger.named("former")
    shipped()
    deal = owner.daily()
    owner.put(f"deals/{deal['id']}/progress", {"moves": line_of(deal)[:-1]})
    result = answer(owner.submit(deal), 201)["result"]
    club = found(owner, former, name="Segreto")
    owner.delete(f"{club['route']}/members/{former.id}")
    race = lobby(owner, stranger.sign_up())
    owner.post(f"{race}/start")
    subscription = Browser().subscription
    owner.put("me/reminder", {"time": "20:00"}), owner.put("me/reminder/subscription", subscription)
    ids = {
        "slug": QUICK_GAME,
        "number": 1,
        "date": "today",
        "deal_id": deal["id"],
        "result_id": result["id"],
        "club_id": club["id"],
        "invitation_id": invitation_of(club),
        "player_id": owner.id,
        "token_id": owner.read("me/tokens")["results"][0]["id"],
        "challenge_id": challenge_from(owner, deal).partition("/")[2],
        "race_id": race.partition("/")[2],
    }
    bodies = {
        "log_in": {"username": "owner", "password": "a guess"},
        "sign_up": {},
        "delete_me_with_password": {"current_password": PASSWORD},
        "update_me": {"id": owner.id, "listed": False},
        "reset_password": {"code": f"{owner.id}.0-0", "password": PASSWORD},
        "ask_password_reset": {"email": "owner@example.org"},
        "set_reminder": {"time": "09:00"},
        "subscribe": subscription,
        "check_invite_code": {"invite_code": club["invite_code"]},
        "join_club": {"invite_code": club["invite_code"]},
    }
    secrets = [
        *("owner@example.org", "Segreto", owner.token, Deal.objects.get(shelf=Shelf.HELD).id),
        *(owner.read(club["route"])["invite_code"], "".join(line_of(deal)[-10:-2])),
    ]
    views = ["me/export", club["route"], f"{club['route']}/members", race]
    return SimpleNamespace(**locals())
