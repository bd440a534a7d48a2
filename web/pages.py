"""What every page of the site shares: its language, its policy and its release."""

from collections.abc import Callable
from functools import cache, wraps
from hashlib import sha256
from pathlib import Path
from typing import Any

from django.conf import settings
from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.utils import translation
from django.utils.cache import patch_vary_headers
from django.utils.translation.trans_real import DjangoTranslation
from django.views.decorators.gzip import gzip_page
from django.views.i18n import JSONCatalog

import games
import results
from api.addresses import site_origin
from common.identity import site_identity
from games.catalog import DAILY_GAMES, GAMES
from games.game import Game
from games.guide import Guide, guide_to
from results.achievements.catalog import ACHIEVEMENTS
from web.branding.files import current_brand
from web.languages import language_for, paths_of_page
from web.menu import menu_at
from web.previews import Preview, of_site
from web.static_files import release_digest

POLICY = (
    "default-src 'self'; object-src 'none'; base-uri 'none'; form-action 'self'; "
    "frame-ancestors 'none'"
)
PAGE_SOURCES = (".html", ".mo", ".py", ".toml")

View = Callable[..., HttpResponse]


def site_page(view: View) -> View:
    """A page is in the language of the visitor's cookie, or else of their browser."""

    @wraps(view)
    def in_their_language(request: HttpRequest, *args: Any, **kwargs: Any) -> HttpResponse:
        with translation.override(language := language_for(request)):
            response = view(request, *args, **kwargs)
        response["Content-Language"] = language
        response["Content-Security-Policy"] = POLICY
        response["Pazienza-Release"] = release_id()
        patch_vary_headers(response, ["Accept-Language", "Cookie"])
        return response

    return gzip_page(in_their_language)


def page(
    request: HttpRequest,
    template: str,
    status: int = 200,
    preview: Preview | None = None,
    **context: Any,
) -> HttpResponse:
    guided = [(game, guide_for(game)) for game in GAMES.values()]
    brand, paths = current_brand(), paths_of_page(request) if status == 200 else {}
    shared = {
        "base": settings.BASE_PATH,
        "brand": brand,
        "paths": paths,
        "canonical": paths.get(language_for(request)),
        "games": guided,
        "preview": preview or of_site(),
        "origin": site_origin(request),
        "menu": menu_at(request.resolver_match),
        "page_data": {
            "siteName": brand.name,
            "games": {game.slug: guide.name for game, guide in guided},
            "dailies": [game.slug for game in DAILY_GAMES],
            "kinds": {
                game.slug: {"family": game.family, "deck": game.deck.name} for game, _ in guided
            },
            "catalog": _script_catalog(translation.get_language()),
        },
    }
    return render(request, f"web/{template}.html", shared | context, status=status)


def guide_for(game: Game) -> Guide:
    return guide_to(game, translation.get_language())


def release_id() -> str:
    """It stands for all that goes into the pages, so that a device knows its copies are old."""
    return "-".join(filter(None, [_digest_of_sources(), site_identity().version]))


@cache
def _digest_of_sources() -> str:
    digest = sha256(release_digest().encode())
    for package in (__file__, games.__file__, results.__file__):
        for path in sorted(Path(package).parent.rglob("*")):
            if path.suffix in PAGE_SOURCES:
                digest.update(path.read_bytes())
    return digest.hexdigest()[:12]


@cache
def _script_catalog(language: str) -> dict[str, object]:
    """Django's catalog, to go inside the page. Its own script would be one more request that blocks
    every page, and gives globals where our scripts are modules."""
    view = JSONCatalog()
    view.translation = DjangoTranslation(
        language, domain="djangojs", localedirs=view.get_paths(["web"])
    )
    return {**view.get_catalog(), **_achievement_catalog(language)}


def _achievement_catalog(language: str) -> dict[str, str]:
    """The scripts ask the API for these texts in English. The keys are those of a `pgettext`."""
    texts = [text for one in ACHIEVEMENTS for text in (one.name, one.description)]
    with translation.override(language):
        translated = {text: translation.gettext(text) for text in texts}
    return {f"achievement\x04{text}": said for text, said in translated.items() if said != text}
