"""`Accept-Language` chooses the language of an answer's texts. The site's cookie has no say."""

from collections.abc import Callable
from functools import lru_cache, wraps
from typing import Concatenate, ParamSpec, TypeVar

from django.conf import settings
from django.http import HttpRequest, HttpResponseBase
from django.utils import translation
from django.utils.cache import patch_vary_headers
from django.utils.translation.trans_real import parse_accept_lang_header

from games.language import speaking

Rest = ParamSpec("Rest")
Answer = TypeVar("Answer", bound=HttpResponseBase)


def in_callers_language(
    view: Callable[Concatenate[HttpRequest, Rest], Answer],
) -> Callable[Concatenate[HttpRequest, Rest], Answer]:
    @wraps(view)
    def answer(request: HttpRequest, /, *args: Rest.args, **kwargs: Rest.kwargs) -> Answer:
        language = _best_of(request.META.get("HTTP_ACCEPT_LANGUAGE", ""))
        if language == translation.get_language() == settings.LANGUAGE_CODE:
            response = view(request, *args, **kwargs)  # most requests, and switching takes time
        else:
            with translation.override(language), speaking(language):
                response = view(request, *args, **kwargs)
        response.setdefault("Content-Language", language)
        patch_vary_headers(response, ["Accept-Language"])
        return response

    return answer


def chosen_language() -> str:
    return translation.get_language() or settings.LANGUAGE_CODE


@lru_cache(maxsize=128)
def _best_of(header: str) -> str:
    """Django's own choice would read the cookie first, and take a language with `q=0`."""
    offered = dict(settings.LANGUAGES)
    for tag, weight in parse_accept_lang_header(header.strip().replace("_", "-")):
        if weight and (language := tag.partition("-")[0]) in offered:
            return language
    return settings.LANGUAGE_CODE
