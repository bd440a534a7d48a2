"""`Idempotency-Key`: a request that is sent again gets its first answer, and makes nothing new."""

import json
import re
from collections.abc import Callable
from contextlib import nullcontext
from functools import wraps
from typing import Any, TypeVar, cast

from django.db import transaction
from django.http import HttpResponse
from django.utils.translation import gettext as _
from rest_framework.renderers import JSONRenderer
from rest_framework.request import Request
from rest_framework.response import Response
from rest_framework.views import APIView

from accounts import kept_answers
from accounts.api.access import caller_of
from accounts.api.authentication import bearer_secret
from accounts.kept_answers import Answer, Asking
from accounts.tokens import find_token
from api.languages import chosen_language
from api.throttles import address_of, throttle
from common.refusals import Refusal

LONGEST_KEY = 255
SHORTEST_SECRET_KEY = 16

Post = TypeVar("Post", bound=Callable[..., Response])


def idempotent(*, atomic: bool = False, gives_token: bool = False) -> Callable[[Post], Post]:
    """For a `post` that creates something. A refusal is not kept, so its key is free again.

    `atomic` stores the answer in the view's transaction, so that no crash can part the two. Leave
    it off where the view hashes, solves or replays, which would keep SQLite locked meanwhile.
    """

    def decorate(post: Post) -> Post:
        @wraps(post)
        def once(view: APIView, request: Request, **path: Any) -> HttpResponse:
            if "HTTP_IDEMPOTENCY_KEY" not in request.META:
                return post(view, request, **path)
            asking = _asking(request, SHORTEST_SECRET_KEY if gives_token else 1)
            throttle("idempotency_key", asking.player.id if asking.player else address_of(request))
            if isinstance(claim := kept_answers.claim_or_recall(asking), Answer):
                return _replayed(claim)
            try:
                with transaction.atomic() if atomic else nullcontext():
                    response = post(view, request, **path)
                    token = find_token(response.data["token"]) if gives_token else None
                    if not kept_answers.keep(claim, asking, _answer(response), token) and atomic:
                        raise kept_answers.still_running()  # a repeat has taken over
            except Exception:
                kept_answers.release(claim)
                raise
            return response

        vars(once)["is_idempotent"] = True
        return cast(Post, once)

    return decorate


def _asking(request: Request, shortest: int) -> Asking:
    key = request.META["HTTP_IDEMPOTENCY_KEY"].strip().removeprefix('"').removesuffix('"')
    if not re.fullmatch(f"[ -~]{{{shortest},{LONGEST_KEY}}}", key):
        detail = _("An Idempotency-Key here has {least} to {most} ASCII characters. Send a UUID.")
        raise Refusal("invalid_idempotency_key", detail.format(least=shortest, most=LONGEST_KEY))
    if not (player := caller_of(request)):
        key = json.dumps([key, address_of(request), bearer_secret(request)])
    return Asking(player, key, f"{request.path_info} {_canonical(request.body)}")


def _canonical(body: bytes) -> str:
    """The same for the same JSON, however it is spaced and ordered."""
    try:
        return json.dumps(json.loads(body or b"{}"), sort_keys=True)
    except (ValueError, RecursionError):
        return repr(body)


def _answer(response: Response) -> Answer:
    content = JSONRenderer().render(response.data).decode()
    return Answer(response.status_code, chosen_language(), content)


def _replayed(answer: Answer) -> HttpResponse:
    headers = {"Content-Language": answer.language, "Idempotent-Replayed": "true"}
    return HttpResponse(answer.content, "application/json", answer.status, headers=headers)
