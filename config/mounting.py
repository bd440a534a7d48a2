"""Serves the site under PAZIENZA_URL's path, whether or not the proxy has taken that off."""

from collections.abc import Iterable
from functools import cache
from wsgiref.types import StartResponse, WSGIApplication, WSGIEnvironment

from django.conf import settings
from django.urls import URLResolver, get_resolver


def under_base_path(application: WSGIApplication) -> WSGIApplication:
    base = settings.BASE_PATH

    def mounted(environ: WSGIEnvironment, start_response: StartResponse) -> Iterable[bytes]:
        path, query = environ["PATH_INFO"], environ.get("QUERY_STRING")
        if path == base and base[1:] not in _sections():
            # The service worker and the cookies reach only what is under the slash.
            start_response("308 Permanent Redirect", [("Location", f"{base}/{_asking(query)}")])
            return []
        environ["PATH_INFO"] = without_base(path, base)
        return application(environ, start_response)

    return mounted if base else application


def without_base(path: str, base: str) -> str:
    """Under /games, /games/klondike has been stripped already, and /games/clubs has not."""
    rest = path.removeprefix(base)
    return rest if rest.startswith("/") and rest.split("/")[1] in _sections() else path


def _asking(query: str | None) -> str:
    return f"?{query}" if query else ""


@cache
def _sections() -> set[str]:
    """What can come first in a path of ours."""
    from operations.health import PROBES  # it needs the apps to be loaded

    routes = [*_routes(get_resolver()), *(probe[1:] for probe in PROBES)]
    return {route.partition("/")[0] for route in routes}


def _routes(resolver: URLResolver) -> Iterable[str]:
    for entry in resolver.url_patterns:
        if isinstance(entry, URLResolver) and not str(entry.pattern):
            yield from _routes(entry)
        else:
            yield str(entry.pattern)
