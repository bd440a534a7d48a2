"""The site's pages. What depends on who is looking, their scripts fetch from the public API."""

from django.http import Http404, HttpRequest, HttpResponse
from django.utils.translation import gettext as _
from django.views.decorators.http import require_safe

from api import problems
from deals.numbered import numbered_deals
from games.cards import ITALIAN
from games.catalog import GAMES
from results.achievements.catalog import ACHIEVEMENTS
from web.branding.texts import text_of
from web.languages import language_for
from web.pages import guide_for, page, site_page
from web.previews import Previewer, of_game, preview_by


@require_safe
@site_page
def plain(
    request: HttpRequest, template: str, previewer: Previewer | None, **ids: str
) -> HttpResponse:
    if "slug" in ids and ids["slug"] not in GAMES:
        raise Http404
    preview = preview_by(previewer, request, **ids) if previewer else None
    return page(request, template, preview=preview)


@require_safe
@site_page
def game(request: HttpRequest, slug: str) -> HttpResponse:
    if not (game := GAMES.get(slug)):
        raise Http404
    numbered = numbered_deals(game).filter(retired=False).order_by("number").defer("deck", "line")
    facts = {"game": game, "guide": guide_for(game), "numbered": numbered}
    return page(request, "game", 200, of_game(game), **facts)


@require_safe
@site_page
def deck_guide(request: HttpRequest) -> HttpResponse:
    suits = {suit: [rank + suit for rank in ITALIAN.ranks] for suit in ITALIAN.suits}
    return page(request, "guides/deck", suits=suits)


@require_safe
@site_page
def achievements(request: HttpRequest) -> HttpResponse:
    return page(request, "achievements", achievements=ACHIEVEMENTS)


@require_safe
@site_page
def text(request: HttpRequest, subject: str) -> HttpResponse:
    title = {"about": _("About"), "privacy": _("Privacy"), "terms": _("Terms")}[subject]
    return page(request, "text", title=title, text=text_of(subject, language_for(request)))


def not_found(request: HttpRequest, exception: Exception) -> HttpResponse:
    if not _is_for_a_reader(request):
        return problems.not_found(request, exception)
    return site_page(page)(request, "not_found", status=404)


def server_error(request: HttpRequest) -> HttpResponse:
    document = problems.server_error(request)
    if not _is_for_a_reader(request):
        return document
    return site_page(page)(request, "server_error", status=document.status_code)


def _is_for_a_reader(request: HttpRequest) -> bool:
    return not request.path_info.startswith("/api/") and "text/html" in request.headers.get(
        "Accept", ""
    )
