"""Every error as a problem document (RFC 9457), with a stable `code` and its cause in `detail`."""

import logging
import sys
from collections.abc import Iterator, Mapping
from http import HTTPStatus
from math import ceil
from typing import Any

from django.core.exceptions import DisallowedHost
from django.db import InterfaceError, OperationalError
from django.http import HttpRequest, JsonResponse
from rest_framework import exceptions

from api.conflicts import is_lost_race
from games.errors import GameError, MoveError, UnknownGame

MEDIA_TYPE = "application/problem+json"

logger = logging.getLogger(__name__)


class Problem(Exception):
    """A refusal. `members` are added to the document."""

    def __init__(
        self, status: int, code: str, detail: str, *, retry_after: float = 0, **members: object
    ) -> None:
        super().__init__(detail)
        self.status = status
        self.code = code
        self.detail = detail
        self.retry_after = retry_after
        self.members = members

    def response(self) -> JsonResponse:
        document = {
            "type": "about:blank",
            "title": HTTPStatus(self.status).phrase,
            "status": self.status,
            "code": self.code,
            "detail": self.detail,
        }
        response = JsonResponse(
            document | self.members, status=self.status, content_type=MEDIA_TYPE
        )
        if self.retry_after:
            response["Retry-After"] = ceil(self.retry_after)
        if self.status == HTTPStatus.UNAUTHORIZED:
            response["WWW-Authenticate"] = "Bearer"
        return response


def handle_exception(fault: Exception, context: object) -> JsonResponse | None:
    """What a view of the API raised, as a response. None leaves it to the middleware."""
    problem = None if is_lost_race(fault) else _as_problem(fault)
    return problem.response() if problem else None


def bad_request(request: HttpRequest, exception: Exception) -> JsonResponse:
    if isinstance(exception, DisallowedHost):
        detail = "This server does not answer to that host name. Add it to ALLOWED_HOSTS."
        return Problem(400, "host_not_allowed", detail).response()
    return Problem(400, "bad_request", str(exception)).response()


def not_found(request: HttpRequest, exception: Exception) -> JsonResponse:
    detail = f"There is nothing at {request.path[:200]}. The routes are listed at /api/v1/docs."
    return Problem(404, "not_found", detail).response()


def server_error(request: HttpRequest) -> JsonResponse:
    unexpected = Problem(500, "server_error", "The server met a fault of its own, and logged it.")
    return (_as_problem(sys.exception()) or unexpected).response()


def _as_problem(fault: BaseException | None) -> Problem | None:
    match fault:
        case Problem():
            return fault
        case MoveError():
            return Problem(422, fault.code, str(fault), index=fault.index, move=fault.move)
        case GameError():
            return Problem(404 if isinstance(fault, UnknownGame) else 422, fault.code, str(fault))
        case exceptions.ValidationError(detail=Mapping() as errors):
            return Problem(400, "invalid", " ".join(_sentences(errors)), errors=errors)
        case exceptions.NotAuthenticated():
            detail = "Send 'Authorization: Bearer TOKEN'. POST /api/v1/players gives a token."
            return Problem(401, "not_authenticated", detail)
        case exceptions.APIException():
            return Problem(fault.status_code, fault.default_code, str(fault.detail))
        case OperationalError() | InterfaceError():
            logger.error("The database failed: %s", fault)
            detail = "The database is not answering. It is safe to send the request again."
            return Problem(503, "database_unavailable", detail, retry_after=2)
    return None


def _sentences(errors: Mapping[str, Any]) -> Iterator[str]:
    for field, messages in errors.items():
        yield from (f"{field}: {message}" for message in messages)
