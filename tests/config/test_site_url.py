"""PAZIENZA_URL as people write it, and the paths that come under it."""

import re

import pytest
from django.core.exceptions import ImproperlyConfigured

from config.mounting import without_base
from config.site_url import read_site_url
from tests.processes import CHECKOUT


@pytest.mark.parametrize(
    ("text", "parts"),
    [
        ("https://club.example.org/", ("https://club.example.org", "")),
        ("https://Club.Example.org:443/games/cards/", ("https://club.example.org", "/games/cards")),
        ("http://[::1]:8080/~anna/v1.2", ("http://[::1]:8080", "/~anna/v1.2")),
    ],
)
def test_it_is_an_origin_and_a_path(text, parts):
    assert read_site_url(text) == parts


@pytest.mark.parametrize("rest", ["", "a@b.org", "b.org/?x", "b.org/#x", "b.org/a b", "b.org/../a"])
def test_anything_else_is_refused_by_name(rest):
    with pytest.raises(ImproperlyConfigured, match="PAZIENZA_URL"):
        read_site_url(f"https://{rest}")


@pytest.mark.parametrize("base", ["/games/cards", "/games", "/play", "/club"])
@pytest.mark.parametrize(
    "path", ["/", "/games", "/games/klondike", "/play/abc", "/clubs", "/healthz", "/static/x.css"]
)
def test_a_path_is_the_same_whether_or_not_the_proxy_took_the_base_off(base, path):
    assert without_base(base + path, base) == without_base(path, base) == path


def test_no_template_or_script_has_a_path_from_the_root():
    found = [
        (file.name, match[0])
        for pattern, files in [
            (r'(href|src|action)="/[^"]*', CHECKOUT.glob("*/templates/**/*.html")),
            (r'(?<!pathTo\()(?<!exchange\()["`]/[a-z].*', CHECKOUT.glob("*/static/**/*.js")),
        ]
        for file in files
        for match in re.finditer(pattern, file.read_text())
    ]
    assert found == []
