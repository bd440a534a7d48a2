"""The menu that the server puts in every page but a table."""

import re

import pytest

from tests.web.visitors import EVERY_ROUTE

# A mail, a QR code or the service worker leads to these. The guides are in the footer.
UNLISTED = ("reset", "link", "offline", "nowhere", "guides/", "about", "privacy", "terms")


def links(client, path, row):
    """The address of each link in one of the menu's two rows, with its `aria-current`."""
    page = client.get(path, HTTP_ACCEPT="text/html").text
    found = "".join(re.findall(rf'<nav class="{row}".*?</nav>', page, re.DOTALL))
    return dict(re.findall(r'<a href="(.*?)"(?: aria-current="(\w+)")?>', found))


def test_five_places_put_every_page_within_two_taps(client):
    places = links(client, "/offline", "places")
    reached = {*places, *(path for place in places for path in links(client, place, "pages"))}
    fixed = [route for route in EVERY_ROUTE if "<" not in route]
    assert len(places) == 5
    assert reached == {f"/{route}" for route in fixed if not route.startswith(UNLISTED)}


@pytest.mark.parametrize(
    ("path", "place", "page"),
    [
        ("/", {"/": "true"}, {"/": "page"}),
        ("/archive?date=2020-01-02", {"/": "true"}, {"/archive": "page"}),
        ("/games", {"/games": "page"}, {}),
        ("/guides/deck", {"/games": "true"}, {}),
        ("/races/abcdef", {"/clubs": "true"}, {"/races": "true"}),
        ("/reset", {"/statistics": "true"}, {"/account": "true"}),
        ("/nowhere", {}, {}),
    ],
)
def test_the_current_place_and_page_are_marked(client, path, place, page):
    for row, marked in (("places", place), ("pages", page)):
        assert {to: mark for to, mark in links(client, path, row).items() if mark} == marked
