"""The static files of this release, under an address that changes whenever any of them does.

Modules import each other by relative paths, and there is no build step to rewrite those. So the
digest names the folder, and not each file.
"""

from functools import cache
from hashlib import sha256
from pathlib import Path
from typing import NamedTuple

from django.contrib.staticfiles import finders
from django.contrib.staticfiles.storage import StaticFilesStorage
from django.templatetags.static import static
from whitenoise.compress import Compressor
from whitenoise.media_types import MediaTypes

SITE_FOLDER = Path(__file__).with_name("static")
DRAWINGS = SITE_FOLDER / "cards"  # from which web/card_sheets.py makes what the site shows
LITTER = [".*", "*~"]
MEDIA_TYPES = MediaTypes(extra_types={".webmanifest": "application/manifest+json"})


class Source(NamedTuple):
    path: Path
    digest: str


class StaticFile(NamedTuple):
    media_type: str
    digest: str
    content: bytes
    gzipped: bytes | None


class ReleaseStorage(StaticFilesStorage):
    """Makes `{% static %}` give this release's addresses."""

    def url(self, name: str | None) -> str:
        return super().url(f"{release_digest()}/{name}")


@cache
def release_digest() -> str:
    listing = "".join(f"{source.digest} {name}\n" for name, source in _sources().items())
    return _digest(listing.encode())


@cache
def site_files() -> list[str]:
    """What the site's pages may ask for: no file of the admin or a library, and no drawing."""
    return [
        static(name)
        for name, (path, _) in _sources().items()
        if path.is_relative_to(SITE_FOLDER) and path.parent != DRAWINGS
    ]


def find_file(name: str) -> StaticFile | None:
    return _load(name) if name in _sources() else None


@cache
def _load(name: str) -> StaticFile | None:
    """None if an upgrade has replaced the file under this process: it is another release's."""
    path, digest = _sources()[name]
    if not path.is_file() or _digest(content := path.read_bytes()) != digest:
        return None
    media_type = MEDIA_TYPES.get_type(name)
    if media_type.startswith("text/"):
        media_type += "; charset=utf-8"
    gzipped = Compressor.compress_gzip(content) if Compressor().should_compress(name) else None
    return StaticFile(media_type, digest, content, gzipped)


@cache
def _sources() -> dict[str, Source]:
    """By name, in order. Of two files with one name the first counts, as everywhere in Django."""
    paths: dict[str, Path] = {}
    for finder in finders.get_finders():
        for name, storage in finder.list(LITTER):
            paths.setdefault(Path(name).as_posix(), Path(storage.path(name)))
    return {name: Source(path, _digest(path.read_bytes())) for name, path in sorted(paths.items())}


def _digest(content: bytes) -> str:
    return sha256(content).hexdigest()[:12]
