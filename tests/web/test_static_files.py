"""The addresses of static files, and how they may be cached."""

import gzip
import os
import re
import shutil

import pytest
from django.contrib.staticfiles import finders
from django.templatetags.static import static

from web import static_files
from web.static_files import SITE_FOLDER, release_digest, site_files

GZIP = {"Accept-Encoding": "gzip, deflate, br"}


def restart():
    for remembered in (release_digest, static_files._sources, static_files._load):
        remembered.cache_clear()
    finders.get_finder.cache_clear()


@pytest.fixture
def folder(settings, tmp_path):
    """One more folder of static files, which a test may change."""
    (folder := tmp_path / "static").mkdir()
    (folder / "extra.js").write_text("old")
    settings.STATICFILES_DIRS = [folder]
    restart()
    yield folder
    restart()


@pytest.mark.parametrize("path", ["/", "/play/klondike/1", "/admin/login/", "/api/v1/docs"])
def test_what_a_page_links_to_is_kept_for_a_year(db, client, path):
    links = re.findall(r'"(/static/[^"#]+\.(?:css|js|png|svg))["#]', client.get(path).text)
    assert len(links) > 2
    for link in links:
        assert link.startswith(f"/static/{release_digest()}/")
        assert client.get(link)["Cache-Control"] == "public, max-age=31536000, immutable"


def test_the_sites_files_are_listed_and_no_others(client):
    own = [path for path in SITE_FOLDER.rglob("[!.]*") if path.is_file()]
    own = {*own} - {*SITE_FOLDER.glob("cards/*.svg")}
    served = {address: client.get(address).content for address in site_files()}
    assert served == {static(str(p.relative_to(SITE_FOLDER))): p.read_bytes() for p in own}


@pytest.mark.parametrize("headers", [{}, GZIP], ids=["plain", "compressed"])
def test_a_released_address_is_revalidated(client, headers):
    first = client.get("/static/cards/french.svg", headers=headers)
    assert (first["Cache-Control"], first["Content-Type"]) == ("public, no-cache", "image/svg+xml")
    assert first["Access-Control-Allow-Origin"] == "*"
    again = client.get(
        first.request["PATH_INFO"], headers=headers | {"If-None-Match": first["ETag"]}
    )
    assert (again.status_code, again.content) == (304, b"")
    assert first["Vary"] == again["Vary"] == "Accept-Encoding"
    other = client.get("/static/cards/italian.svg", headers={"If-None-Match": first["ETag"]})
    assert other.status_code == 200


@pytest.mark.parametrize(
    ("accepted", "is_gzipped"),
    [("gzip", True), ("br, gzip;q=0.5", True), ("gzip;q=0, br", False), ("identity", False)],
)
def test_text_is_compressed_for_those_who_take_it(client, accepted, is_gzipped):
    response = client.get(static("css/base.css"), headers={"Accept-Encoding": accepted})
    assert response.has_header("Content-Encoding") == is_gzipped
    assert int(response["Content-Length"]) == len(response.content)
    content = gzip.decompress(response.content) if is_gzipped else response.content
    assert content == (SITE_FOLDER / "css" / "base.css").read_bytes()


def test_a_file_is_compressed_once_and_a_png_never(client, folder, monkeypatch):
    seen = []
    monkeypatch.setattr(static_files.Compressor, "compress_gzip", seen.append)
    for address in (static("extra.js"), "/static/extra.js", static("icons/icon-192.png")) * 2:
        assert client.get(address, headers=GZIP).status_code == 200
    assert seen == [b"old"]


def test_the_digest_follows_names_and_contents_and_not_times_or_places(settings, folder):
    def digest_now():
        restart()
        return release_digest()

    first = digest_now()
    settings.STATICFILES_DIRS = [moved := shutil.move(folder, folder.with_name("elsewhere"))]
    os.utime(moved / "extra.js", (1, 1))
    (moved / ".DS_Store").write_text("litter")
    assert digest_now() == first
    (moved / "extra.js").write_text("new")
    second = digest_now()
    (moved / "extra.js").rename(moved / "extra2.js")
    assert len({first, second, digest_now()}) == 3


def test_an_old_digest_never_gets_new_content(client, folder):
    old = static("extra.js")
    (folder / "extra.js").write_text("new")
    assert client.get(old).status_code == 404
    restart()
    refusal = client.get(old)
    assert (refusal.status_code, "no-store" in refusal["Cache-Control"]) == (404, True)
    assert client.get(static("extra.js")).content == b"new"


@pytest.mark.parametrize("name", ["", "js", "js/", "../urls.py", "js/../../urls.py", "%00"])
def test_nothing_but_a_static_file_is_served(client, name):
    for prefix in ("/static/", static("")):
        assert client.get(prefix + name).status_code == 404


def test_a_file_can_only_be_read(client):
    address = static("icons/icon.svg")
    head, whole = client.head(address), client.get(address)
    assert (head.content, int(head["Content-Length"])) == (b"", len(whole.content))
    assert head["Content-Type"] == "image/svg+xml"
    assert client.post(address).status_code == 405
