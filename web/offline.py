"""What the service worker keeps on a device. Its code is in web/static/worker."""

import json

from django.conf import settings
from django.http import HttpRequest, HttpResponse
from django.templatetags.static import static
from django.urls import get_resolver, reverse
from django.views.decorators.cache import cache_control
from django.views.decorators.gzip import gzip_page
from django.views.decorators.http import etag, require_safe

from games.catalog import GAMES
from web.branding.files import current_brand
from web.languages import ITALIAN
from web.pages import release_id
from web.static_files import site_files

KEPT_PAGES = ["today", "games", "settings", "guides/chains", "guides/deck", "guides/streaks"]


def _script() -> str:
    brand = current_brand()
    own_files = [brand.logo, brand.icon, brand.stylesheet]
    routes = (str(route.pattern) for route in get_resolver("web.urls").url_patterns)
    release = {
        "id": release_id(),
        "base": settings.BASE_PATH,
        "icon": brand.icon,
        "files": sorted({*site_files(), *filter(None, own_files)}),
        "rules": [f"{settings.BASE_PATH}/api/v1/games/{slug}" for slug in GAMES],
        "pages": [reverse(name) for name in KEPT_PAGES],
        "changingPages": [reverse("game", args=[slug]) for slug in GAMES],
        "table": reverse("play", args=["any"]),
        "apology": reverse("offline"),
        "sections": sorted({ITALIAN, *(route.partition("/")[0] for route in routes)}),
    }
    code = static("worker/worker.js")
    return f"self.release = {json.dumps(release)};\nimportScripts({json.dumps(code)});\n"


@require_safe
@gzip_page
@cache_control(no_cache=True)
@etag(lambda request: release_id())
def service_worker(request: HttpRequest) -> HttpResponse:
    """It is at the root, since a worker serves only the paths under its own."""
    return HttpResponse(_script(), content_type="text/javascript; charset=utf-8")
