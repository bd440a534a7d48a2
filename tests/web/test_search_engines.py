"""The sitemap, robots.txt, canonical and Italian addresses, and the feed."""

import re
from datetime import date, timedelta
from urllib.robotparser import RobotFileParser
from xml.etree.ElementTree import fromstring

import pytest

from deals.models import Deal
from games.catalog import DAILY_GAMES, GAMES
from tests.clients import problem
from web import feed

SITE = "https://carte.example"
ITALIAN = {"HTTP_ACCEPT_LANGUAGE": "it"}


@pytest.fixture(autouse=True)
def _public_address(settings):
    settings.SITE_URL = SITE


def canonical(response):
    return re.findall('<link rel="canonical" href="(.*?)"', response.text)


def test_the_sitemap_lists_each_public_page_in_both_languages_at_its_canonical_address(client):
    entries = fromstring(client.get("/sitemap.xml").content)
    addresses = [entry.findtext("{*}loc") for entry in entries]
    assert {f"{SITE}{it}/games/{slug}" for slug in GAMES for it in ("", "/it")} < {*addresses}
    assert {f"{SITE}/", f"{SITE}/it/", f"{SITE}/it/privacy"} < {*addresses}
    for address, entry in zip(addresses, entries, strict=True):
        page = client.get(address.removeprefix(SITE) + "?from=chat")
        versions = {link.get("hreflang"): link.get("href") for link in entry.findall("{*}link")}
        assert canonical(page) == [address] == [versions[page["Content-Language"]]]
        assert all(f'hreflang="{code}" href="{to}"' in page.text for code, to in versions.items())
        assert "noindex" not in page.text


def test_an_italian_address_is_italian_for_everyone_and_leads_to_others(client):
    client.cookies["django_language"] = "en"
    page = client.get("/it/games", HTTP_ACCEPT_LANGUAGE="en").text
    assert '<html lang="it"' in page
    assert 'href="/it/games/klondike"' in page
    assert 'href="/it/games" aria-current="page"' in page
    assert 'href="/clubs"' in page
    assert 'href="/it/' not in client.get("/games").text


def test_a_plain_address_that_is_read_in_italian_names_the_italian_one(client):
    assert canonical(client.get("/games", **ITALIAN)) == [f"{SITE}/it/games"]


@pytest.mark.parametrize("path", ["/account", "/races/0123456789abcdef", "/it/games/nothing"])
def test_other_pages_are_not_for_the_index(client, path):
    page = client.get(path, HTTP_ACCEPT="text/html")
    assert canonical(page) == []
    assert '<meta name="robots" content="noindex">' in page.text


def test_robots_are_kept_from_the_admin_and_not_from_previews(client):
    rules = RobotFileParser()
    rules.parse(client.get("/robots.txt").text.splitlines())
    assert rules.site_maps() == [f"{SITE}/sitemap.xml"]
    assert not rules.can_fetch("*", "/admin/login/")
    for path in "/", "/races/abc", "/api/v1/games/klondike/picture.png":
        assert rules.can_fetch("*", path)


def entries_of(response):
    assert response["Content-Type"].startswith("application/atom+xml")
    return fromstring(response.content).findall("{*}entry")


def test_the_feed_has_each_opened_date_and_nothing_of_a_coming_one(
    client, stranger, clock, hasty_solver, monkeypatch
):
    opened = [date(2027, 3, 11) - timedelta(days) for days in range(3)]
    for day in opened:
        stranger.read(f"daily/{day}")
    response = client.get("/feed.xml")
    entries = entries_of(response)
    assert [entry.findtext("{*}id") for entry in entries] == [
        f"{SITE}/archive?date={day}" for day in opened
    ]
    assert entries[0].findtext("{*}updated") == "2027-03-10T10:00:00+00:00"
    for deal in stranger.read(f"daily/{opened[0]}")["deals"]:
        link = f'"{SITE}/play/{deal["id"]}">{GAMES[deal["game"]].name}</a>'
        facts = f"{deal['difficulty'].title()}, par {deal['par']}"
        assert f"{link}: {facts}" in entries[0].findtext("{*}summary")
    assert response.text.count("/play/") == len(opened) * len(DAILY_GAMES)
    assert client.get("/feed.xml", HTTP_IF_NONE_MATCH=response["ETag"]).status_code == 304
    assert "Le sette partite del 11 Marzo" in client.get("/feed.xml", **ITALIAN).text

    monkeypatch.setattr(feed, "DATES_TO_A_PAGE", 2)
    following = fromstring(client.get("/feed.xml").content).find("{*}link[@rel='next']")
    last_page = client.get(following.get("href").removeprefix(SITE))
    assert len(entries_of(last_page)) == 1
    assert 'rel="next"' not in last_page.text
    problem(client.get("/feed.xml?before=soon"), 400, "invalid")

    clock("2027-03-10 09:59")
    earlier = client.get("/feed.xml").text
    assert not any(deal.id in earlier for deal in Deal.objects.filter(daily__date=opened[0]))
