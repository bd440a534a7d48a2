"""A game's page takes a seed or a pasted deck."""

import pytest
from playwright.sync_api import expect

from games.catalog import GAMES
from games.decks import format_deck, parse_deck
from games.shuffle import shuffle
from tests.games.printed import PYSOL_GOLF, PYSOL_KLONDIKE
from tests.processes import pazienza
from tests.web.visitors import PHONE

pytestmark = pytest.mark.slow


def dealt(visitor):
    visitor.wait_for_table()
    return visitor.site.caller()("GET", f"deals/{visitor.deal_id}")["deck"]


def test_a_seed_leads_to_its_table(visit):
    visitor = visit()
    visitor.open("/games/three-hills")
    visitor.page.get_by_label("Seed").fill(" ")
    visitor.press("Play this seed")
    visitor.sees("A seed has from 1 to 200 characters.")
    visitor.page.get_by_label("Seed").fill("caffè ")
    visitor.page.keyboard.press("Enter")
    assert dealt(visitor) == format_deck(shuffle(GAMES["three-hills"], "caffè")).split()


def test_a_wrong_paste_is_explained_in_italian_and_kept_and_then_played(visit):
    visitor = visit(locale="it-IT", **PHONE)
    visitor.open("/games/marina-golf")
    box = visitor.page.get_by_label("Mazzo", exact=True)
    for text, cause in {
        PYSOL_KLONDIKE: "La riga 1 non corrisponde al tavolo iniziale di questo gioco.",
        PYSOL_GOLF.replace("4C", "5C"): "Mancano: 4C. Di troppo: 5C.",
        "AS <b>x</b>": "«<b>x</b>» non è una carta",
    }.items():
        box.fill(text)
        visitor.press("Gioca questo mazzo")
        expect(visitor.page.locator("#by-deck [role=alert]")).to_contain_text(cause)
        expect(box).to_have_value(text)
    assert visitor.barriers() == []
    box.fill(PYSOL_GOLF)
    visitor.press("Gioca questo mazzo")
    assert dealt(visitor) == format_deck(parse_deck(GAMES["marina-golf"], PYSOL_GOLF)).split()


def test_a_waiting_win_brings_back_a_pasted_deal_that_the_server_has_dropped(visit, site):
    player, deck = site.sign_up(), format_deck(shuffle(GAMES["three-hills"], "dropped")).split()
    deal = player("POST", "games/three-hills/deals", {"deck": deck})
    visitor = visit().become(player).sit_down(f"/play/{deal['id']}")
    line = visitor.line()
    visitor.page.goto("/healthz")
    drop = f"Deal.objects.get(pk='{deal['id']}').delete()"
    assert pazienza("manage", "shell", "-c", drop, PAZIENZA_HOME=site.log.parent).returncode == 0
    visitor.store(f"game:{deal['id']}", {"moves": line, "version": 0})
    visitor.page.goto(f"/play/{deal['id']}")
    visitor.wait_until(lambda: player("GET", "me/results")["results"], "the win")
    again = player("POST", "games/three-hills/deals", {"deck": deck})
    assert visitor.sent("POST", f"/deals/{again['id']}/results")
    assert again["id"] != deal["id"]
