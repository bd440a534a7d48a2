"""The public pages are also under /it/, where they are Italian for everyone, search engines too.

At its plain address, a page is in the visitor's language.
"""

from contextlib import suppress
from typing import Any

from django.http import HttpRequest
from django.urls import NoReverseMatch, reverse
from django.utils import translation

ITALIAN = "it"  # also the namespace of those routes


def language_for(request: HttpRequest) -> str:
    return (
        ITALIAN
        if is_at_italian_address(request)
        else translation.get_language_from_request(request)
    )


def is_at_italian_address(request: HttpRequest) -> bool:
    return bool(request.resolver_match and request.resolver_match.namespace == ITALIAN)


def paths_of(route: str, *args: Any) -> dict[str, str]:
    """By language. Empty for a page that is not public."""
    with suppress(NoReverseMatch):
        return {"en": reverse(route, args=args), ITALIAN: reverse(f"{ITALIAN}:{route}", args=args)}
    return {}


def paths_of_page(request: HttpRequest) -> dict[str, str]:
    match: Any = request.resolver_match  # its stub lacks `captured_kwargs`
    return (
        paths_of(match.url_name, *match.captured_kwargs.values())
        if match and match.url_name
        else {}
    )
