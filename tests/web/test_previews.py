"""What a chat is shown for a link. It runs no script and sends no token."""

from datetime import date
from html.parser import HTMLParser
from urllib.parse import urlsplit

import pytest
from django.db import OperationalError

from deals.models import Daily, Deal, Shelf
from results.models import Result
from tests.clients import answer, line_of, shipped
from tests.gatherings import challenge_from, found, lobby

MARKUP = '"><script>alert(1)</script>'


class Tags(HTMLParser):
    def __init__(self, page):
        super().__init__()
        self.found, self.scripts = {}, 0
        self.feed(page)

    def handle_starttag(self, tag, attributes):
        named = dict(attributes)
        self.scripts += tag == "script"
        if named.get("property", "").startswith("og:"):
            self.found[named["property"].removeprefix("og:")] = named["content"]


@pytest.fixture
def preview(client):
    def read(link, **headers):
        page = client.get(link.partition("#")[0], **headers)
        assert page.status_code == 200
        return Tags(page.text).found

    return read


@pytest.fixture
def anna(player):
    answer(player.patch("me", {"display_name": "Anna Rossi"}))
    return player


@pytest.fixture
def links(anna):
    deal = anna.daily()
    return {
        "result": "/results/" + anna.submit(deal).json()["result"]["id"],
        "challenge": "/" + challenge_from(anna, deal),
        "race": "/" + lobby(anna),
        "club": found(anna)["invite_link"],
    }


def test_each_link_has_a_title_and_a_picture_that_can_be_fetched(client, anna, links, preview):
    deal, numbered = anna.daily(), shipped()
    day = date.fromisoformat(deal["date"])
    written = f"{day:%B} {day.day}, {day.year}"
    titles = {
        links["result"]: "Anna Rossi won at Three Hills",
        links["challenge"]: "Anna Rossi challenges you to Three Hills",
        links["race"]: "Anna Rossi invites you to a race at Three Hills",
        links["club"]: "Anna Rossi invites you to Circolo",
        "/": "Today’s seven deals",
        f"/archive?date={day}": f"The seven deals of {written}",
        f"/play/{deal['id']}": f"Three Hills · {written}",
        "/play/three-hills/today": f"Three Hills · {written}",
        f"/play/three-hills/{numbered.number}": "Three Hills · No. 1",
        "/play/three-hills/new": "Three Hills",
        "/games/three-hills": "Three Hills",
        "/settings": "Pazienza",
    }
    shown = {link: preview(link) for link in titles}
    assert {link: tags["title"] for link, tags in shown.items()} == titles
    for picture in {tags["image"] for tags in shown.values()}:
        assert picture.startswith("http://testserver/")
        assert client.get(picture).content.startswith(b"\x89PNG")


def test_a_picture_is_the_opening_and_the_page_holds_no_move(client, anna, links, preview):
    deal = anna.daily()
    for link in links["result"], links["challenge"], f"/solutions/{deal['id']}":
        assert preview(link)["image"].endswith(f"/deals/{deal['id']}/picture.png")
        assert " ".join(line_of(deal)[:3]) not in client.get(link).text


def test_an_unlisted_player_is_not_named(client, anna, links, preview):
    answer(anna.patch("me", {"listed": False}))
    for link in links.values():
        assert preview(link)["title"].startswith("A player ")
        assert "Anna" not in client.get(link).text


def test_a_result_that_an_admin_has_hidden_has_no_preview(links, preview):
    Result.objects.update(hidden=True)
    assert preview(links["result"])["title"] == "Pazienza"
    assert "Won in" not in preview(links["challenge"])["description"]


def test_help_is_mentioned(links, preview):
    Result.objects.update(assisted=True)
    assert all("with help" in preview(links[of])["description"] for of in ("result", "challenge"))


def test_names_like_markup_stay_text(client, anna, links, preview):
    scripts = Tags(client.get(links["race"]).text).scripts
    answer(anna.patch("me", {"display_name": MARKUP}))
    club = found(anna, name=f"{MARKUP} %(player)s")["invite_link"]
    assert preview(club)["title"] == f"{MARKUP} invites you to {MARKUP} %(player)s"
    for link in links.values():
        assert preview(link)["title"].startswith(MARKUP)
        assert Tags(client.get(link).text).scripts == scripts


def test_a_link_says_when_it_is_no_longer_open(stranger, anna, links, preview):
    race = links["race"][1:]
    answer(stranger.sign_up().put(f"{race}/seat"))
    answer(anna.post(f"{race}/start"))
    begun = preview(links["race"])
    assert (begun["title"], begun["description"]) == ("A race at Three Hills", "It has begun.")
    assert begun["image"].endswith("/games/three-hills/picture.png")
    anna.delete(f"{links['challenge'][1:]}/entry")
    answer(anna.post(f"clubs/{anna.read('clubs')['results'][0]['id']}/invite-code"))
    titles = {
        links["challenge"]: "This challenge is not open",
        links["club"]: "This invitation has been replaced",
        "/races/0123456789abcdef": "There is no such race",
        "/clubs/join/0123456789abcdef": "No club has this invitation",
    }
    assert {link: preview(link)["title"] for link in titles} == titles


def test_a_secret_deal_has_no_preview(stranger, preview):
    deal = shipped()
    Deal.objects.filter(pk=deal.pk).update(shelf=Shelf.DAILY, secret=True, number=None)
    Daily.objects.create(date=date(2099, 1, 1), game=deal.game, deal=deal)
    for link in f"/play/{deal.id}", "/archive?date=2099-01-01", "/play/three-hills/2099-01-01":
        assert "/deals/" not in preview(link)["image"]


@pytest.mark.parametrize(
    "link", ["/archive?date=soon", "/play/klondike/" + "9" * 30, "/play/klondike/0000-00-00"]
)
def test_an_address_that_names_nothing_still_opens(db, preview, link):
    assert preview(link)["title"] in ("Pazienza", "Klondike")


def test_a_page_opens_without_the_database(monkeypatch, preview):
    def fail(*_):
        raise OperationalError

    monkeypatch.setattr(Deal.objects, "public", fail)
    assert preview("/")["title"] == "Pazienza"


def test_it_follows_the_language_and_the_sites_address(settings, links, preview):
    settings.SITE_URL = "https://carte.example"
    shown = preview(links["race"], HTTP_ACCEPT_LANGUAGE="it")
    assert shown["title"].startswith("Anna Rossi ti invita a una gara")
    assert urlsplit(shown["image"]).netloc == "carte.example"
