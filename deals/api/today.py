"""Today's deals are what everyone asks for first, so each worker keeps the answer for a moment."""

import functools
from datetime import datetime
from hashlib import sha256
from typing import Any, NamedTuple

from django.core.cache import cache
from django.http import HttpRequest, HttpResponse, HttpResponseBase
from django.urls import ResolverMatch, resolve
from django.utils import timezone
from django.utils.cache import get_conditional_response

from accounts.api.authentication import bearer_secret
from accounts.tokens import find_token
from api.middleware import Handler

PATH = "/api/v1/daily"
KEPT_SECONDS = 10  # a player may lower a par meanwhile


class Answer(NamedTuple):
    content: bytes
    etag: str
    next_at: float


def remembering_today(get_response: Handler) -> Handler:
    """Middleware. It repeats what the view last said to the same query, for the same zone."""

    def handle(request: HttpRequest) -> HttpResponseBase:
        if request.path_info != PATH or request.method not in ("GET", "HEAD"):
            return get_response(request)
        request.get_host()  # refuses a host that is not allowed
        secret = bearer_secret(request)
        token = find_token(secret) if secret else None
        if secret and not token:
            return get_response(request)
        asked = f"{token.player.timezone if token else 'UTC'}?{request.META.get('QUERY_STRING')}"
        key = f"today:{sha256(asked.encode(errors='replace')).hexdigest()}"
        now = timezone.now().timestamp()
        if not (answer := cache.get(key)) or now >= answer.next_at:
            response = get_response(request)
            if response.status_code != 200:
                return response
            cache.set(key, answer := _answer_of(response), KEPT_SECONDS)
        request.resolver_match = _route()
        return _response(request, answer, int(answer.next_at - now), is_private=bool(token))

    return handle


def _answer_of(response: Any) -> Answer:
    etag = f'"{sha256(response.content).hexdigest()[:20]}"'
    return Answer(
        response.content, etag, datetime.fromisoformat(response.data["next_at"]).timestamp()
    )


def _response(
    request: HttpRequest, answer: Answer, seconds_left: int, is_private: bool
) -> HttpResponseBase:
    headers = {
        "Cache-Control": f"{'private' if is_private else 'public'}, max-age={max(0, seconds_left)}",
        "Content-Length": str(len(answer.content)),
        "ETag": answer.etag,
        "Vary": "Authorization",
    }
    response = HttpResponse(answer.content, content_type="application/json", headers=headers)
    return get_conditional_response(request, answer.etag, response=response) or response


@functools.cache
def _route() -> ResolverMatch:
    return resolve(PATH)
