"""What the server itself puts in the pages."""

import gettext
import shutil
from contextlib import chdir
from html import escape
from pathlib import Path

import polib
import pytest
from django.core.management import call_command
from django.db import OperationalError

import web
from games.catalog import GAMES
from games.guide import guide_to
from tests.clients import problem, shipped
from tests.games.tables import every_game

WEB = Path(web.__file__).parent
ITALIAN = {"HTTP_ACCEPT_LANGUAGE": "it-IT,it;q=0.9"}


@every_game
def test_a_games_page_is_whole_without_scripts_in_both_languages(db, client, game):
    deal = shipped(game.slug)
    english, italian = guide_to(game), guide_to(game, "it")
    assert not {*english.rules, *english.tips, english.summary} & {*italian.rules, *italian.tips}
    assert len(english.rules + english.questions) == len(italian.rules + italian.questions)
    for guide, headers in ((english, {}), (italian, ITALIAN)):
        page = client.get(f"/games/{game.slug}", **headers).text
        texts = [
            guide.name,
            *guide.rules,
            *guide.tips,
            *guide.tip_headings,
            *(text for entry in guide.questions for text in entry.values()),
            f"Par {deal.par}",
        ]
        assert [text for text in texts if escape(text) not in page] == []


def test_a_games_page_describes_each_other_game_in_a_line(db, client):
    page = client.get("/games/klondike", **ITALIAN).text.partition("Altri giochi")[2]
    missing = [slug for slug, game in GAMES.items() if guide_to(game, "it").summary not in page]
    assert missing == ["klondike"]


def test_the_winnable_share_is_the_surveys(client):
    page = client.get("/guides/chains").text
    assert "Hillside Steps</a> <strong>55%" in page
    assert "Three Hills</a> <strong>97%" in page


def test_a_chosen_language_wins_and_stays_out_of_the_api(client):
    client.cookies["django_language"] = "it"
    assert "Le sette partite di oggi" in client.get("/", HTTP_ACCEPT_LANGUAGE="en").text
    refusal = problem(client.post("/api/v1/tokens", {}, "application/json"), 400, "invalid")
    assert "This field is required" in refusal["detail"]


def test_a_page_has_a_strict_policy(client):
    response = client.get("/")
    assert response["Content-Security-Policy"].startswith("default-src 'self';")
    assert "unsafe" not in response["Content-Security-Policy"]


@pytest.mark.parametrize("path", ["/nowhere", "/games/chess", "/play/chess/new"])
def test_a_browser_gets_a_page_for_a_wrong_address_and_a_program_a_problem(client, path):
    response = client.get(path, HTTP_ACCEPT="text/html")
    assert (response.status_code, "Nothing here" in response.text) == (404, True)
    problem(client.get(path), 404, "not_found")


def test_the_manifest_names_icons_that_are_there(client):
    manifest = client.get("/static/site.webmanifest").json()
    assert [client.get(icon["src"]).status_code for icon in manifest["icons"]] == [200, 200]


@pytest.mark.parametrize("domain", ["django", "djangojs"])
def test_every_text_is_translated_and_compiled(tmp_path, domain):
    if not shutil.which("xgettext"):
        pytest.skip("gettext is not installed")
    shutil.copytree(WEB, tmp_path / "web")
    with chdir(tmp_path / "web"):
        call_command("makemessages", locale=["it"], domain=domain, no_obsolete=True, verbosity=0)
    messages = polib.pofile(tmp_path / "web" / "locale" / "it" / "LC_MESSAGES" / f"{domain}.po")
    assert len(messages) > 100
    assert [entry.msgid for entry in messages if not entry.translated()] == []
    compiled = gettext.translation(domain, WEB / "locale", ["it"])
    for entry in messages:
        if entry.msgid_plural:
            forms = [compiled.ngettext(entry.msgid, entry.msgid_plural, n) for n in (1, 2)]
            assert forms == list(entry.msgstr_plural.values())
        elif entry.msgctxt:
            assert compiled.pgettext(entry.msgctxt, entry.msgid) == entry.msgstr
        else:
            assert compiled.gettext(entry.msgid) == entry.msgstr


def test_a_page_that_fails_says_so_in_words_and_a_program_gets_the_problem(client, monkeypatch):
    def fail(game):
        raise OperationalError("no such table")

    monkeypatch.setattr("web.views.numbered_deals", fail)
    client.raise_request_exception = False
    page = client.get("/games/klondike", HTTP_ACCEPT="text/html", HTTP_ACCEPT_LANGUAGE="it")
    assert (page.status_code, "<h1>Qualcosa è andato storto</h1>" in page.text) == (503, True)
    assert client.get("/games/klondike").json()["code"] == "database_unavailable"
