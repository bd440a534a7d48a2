"""What every page of the site shares: its language, its theme and its policy."""

from collections.abc import Callable
from functools import cache, wraps
from typing import Any

from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.utils import translation
from django.utils.cache import patch_vary_headers
from django.utils.translation.trans_real import DjangoTranslation
from django.views.decorators.gzip import gzip_page
from django.views.i18n import JSONCatalog

from games.catalog import GAMES
from games.game import Game
from games.guide import Guide, guide_to

POLICY = (
    "default-src 'self'; object-src 'none'; base-uri 'none'; form-action 'self'; "
    "frame-ancestors 'none'"
)
THEMES = ("light", "dark")

View = Callable[..., HttpResponse]


def site_page(view: View) -> View:
    """Only the site follows the visitor's language. The API and the admin stay in English."""

    @wraps(view)
    def in_their_language(request: HttpRequest, *args: Any, **kwargs: Any) -> HttpResponse:
        with translation.override(language := translation.get_language_from_request(request)):
            response = view(request, *args, **kwargs)
        response["Content-Language"] = language
        response["Content-Security-Policy"] = POLICY
        patch_vary_headers(response, ["Accept-Language", "Cookie"])
        return response

    return gzip_page(in_their_language)


def page(request: HttpRequest, template: str, status: int = 200, **context: Any) -> HttpResponse:
    """`context["ids"]` are the parts of the address that the page's script needs."""
    games = [(game, guide_for(game)) for game in GAMES.values()]
    theme = request.COOKIES.get("theme")
    shared = {
        "theme": theme if theme in THEMES else "",
        "games": games,
        "page_data": {
            "ids": context.get("ids", {}),
            "games": {game.slug: guide.name for game, guide in games},
            "catalog": _script_catalog(translation.get_language()),
        },
    }
    return render(request, f"web/{template}.html", shared | context, status=status)


def guide_for(game: Game) -> Guide:
    return guide_to(game, translation.get_language())


@cache
def _script_catalog(language: str) -> dict[str, object]:
    """Django's catalog, to go inside the page. Its own script would be one more request that blocks
    every page, and gives globals where our scripts are modules."""
    view = JSONCatalog()
    view.translation = DjangoTranslation(
        language, domain="djangojs", localedirs=view.get_paths(["web"])
    )
    return dict(view.get_catalog())
