"""Today's deals are what everyone asks for first, so each worker keeps the answer for a moment.

Django's `cache_page` would keep one for each token, serve it after the token was revoked, and
know nothing of the caller's midnight.
"""

from datetime import datetime
from hashlib import sha256
from typing import Any, NamedTuple

from django.core.cache import cache
from django.http import HttpRequest, HttpResponse, HttpResponseBase
from django.utils import timezone
from django.utils.decorators import method_decorator
from django.views.decorators.http import conditional_page
from drf_spectacular.utils import extend_schema
from rest_framework.request import Request
from rest_framework.response import Response
from rest_framework.views import APIView

from accounts.api.authentication import bearer_secret
from accounts.tokens import find_token
from deals.api.daily import DaySerializer, ZoneQuery, day_response

KEPT_SECONDS = 10  # a player may lower a par meanwhile


class Answer(NamedTuple):
    content: bytes
    next_at: float


class Today(APIView):
    @extend_schema(
        operation_id="get_today", parameters=[ZoneQuery], responses={200: DaySerializer, 304: None}
    )
    def get(self, request: Request) -> Response:
        """Today's deals. The answer has an ETag, and may be cached until `next_at`."""
        return day_response(request, "today")

    @method_decorator(conditional_page)
    def dispatch(self, request: HttpRequest, *args: Any, **kwargs: Any) -> HttpResponseBase:
        """Repeat what `get` last said to the same query, for the same zone."""
        secret = bearer_secret(request)
        token = find_token(secret) if secret else None
        if request.method not in ("GET", "HEAD") or (secret and not token):
            return super().dispatch(request)
        asked = f"{token.player.timezone if token else 'UTC'}?{request.META.get('QUERY_STRING')}"
        key = f"today:{sha256(asked.encode(errors='replace')).hexdigest()}"
        now = timezone.now().timestamp()
        if not (answer := cache.get(key)) or now >= answer.next_at:
            response = super().dispatch(request)
            if not isinstance(response, Response):
                return response  # a problem document
            next_at = datetime.fromisoformat(response.data["next_at"]).timestamp()
            cache.set(key, answer := Answer(response.render().content, next_at), KEPT_SECONDS)
        seconds_left = max(0, int(answer.next_at - now))
        caching = f"{'private' if token else 'public'}, max-age={seconds_left}"
        headers = {"Cache-Control": caching, "Vary": "Authorization"}
        return HttpResponse(answer.content, content_type="application/json", headers=headers)
