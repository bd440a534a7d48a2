"""/robots.txt and /sitemap.xml."""

from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.urls import reverse
from django.views.decorators.cache import cache_control
from django.views.decorators.http import require_safe

from api.addresses import site_origin
from games.catalog import GAMES
from web.languages import paths_of
from web.urls import PUBLIC_PAGES

for_an_hour = cache_control(public=True, max_age=3600)


@require_safe
@for_an_hour
def robots(request: HttpRequest) -> HttpResponse:
    """Invitations are not barred, or some chats would show no preview. They say `noindex`."""
    lines = [
        "User-agent: *",
        f"Disallow: {reverse('admin:index')}",
        f"Disallow: {reverse('today')}play/*/new",  # each visit would use up a deal
        f"Sitemap: {site_origin(request)}{reverse('sitemap')}",
    ]
    return HttpResponse("\n".join([*lines, ""]), "text/plain; charset=utf-8")


@require_safe
@for_an_hour
def sitemap(request: HttpRequest) -> HttpResponse:
    pages = [paths_of(str(page.name)) for page in PUBLIC_PAGES if page.name != "game"]
    pages += [paths_of("game", slug) for slug in GAMES]
    facts = {"pages": pages, "origin": site_origin(request)}
    return render(request, "web/sitemap.xml", facts, "application/xml")
