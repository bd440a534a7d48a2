"""Every error as a problem document (RFC 9457), with a stable `code` and its cause in `detail`."""

import logging
import sys
from collections.abc import Mapping
from http import HTTPStatus
from math import ceil

from django.core.exceptions import DisallowedHost
from django.db import InterfaceError, OperationalError
from django.http import HttpRequest, JsonResponse
from django.urls import reverse
from django.utils.translation import gettext as _
from rest_framework import exceptions

from api.conflicts import is_lost_race
from api.languages import in_callers_language
from common.refusals import Refusal
from games.errors import BadDeck, GameError, MoveError

MEDIA_TYPE = "application/problem+json"

_CODES = {
    400: "bad_request host_not_allowed invalid invalid_device_link invalid_idempotency_key"
    " invalid_json invalid_reset_code",
    401: "invalid_credentials invalid_token not_authenticated",
    403: "not_host not_owner race_running solution_sealed staff_account wrong_password",
    404: "no_game no_solution not_found unknown_game unknown_invite_code",
    405: "method_not_allowed",
    409: "club_full display_name_taken no_fair_deals no_reminder not_won_yet"
    " race_closed race_full race_not_over request_in_progress stale_progress too_few_racers"
    " too_many_clubs too_many_devices username_taken",
    413: "body_too_large",
    415: "unsupported_media_type",
    422: "bad_deck idempotency_key_reused illegal_move not_won too_many_moves"
    " unknown_push_service unreadable_move",
    429: "solver_busy throttled",
    500: "server_error",
    503: "database_unavailable deals_not_ready not_ready",
}
STATUS_OF = {code: HTTPStatus(status) for status in _CODES for code in _CODES[status].split()}

logger = logging.getLogger(__name__)


def problem(refusal: Refusal) -> JsonResponse:
    status = STATUS_OF[refusal.code]
    document = {"type": "about:blank", "title": status.phrase, "status": status}
    cause = {"code": refusal.code, "detail": str(refusal), **refusal.facts}
    response = JsonResponse(document | cause, status=status, content_type=MEDIA_TYPE)
    if refusal.retry_after:
        response["Retry-After"] = ceil(refusal.retry_after)
    if status is HTTPStatus.UNAUTHORIZED:
        response["WWW-Authenticate"] = "Bearer"
    return response


def handle_exception(fault: Exception, context: object) -> JsonResponse | None:
    """What a view of the API raised, as a response. None leaves it to the middleware."""
    refusal = None if is_lost_race(fault) else _as_refusal(fault)
    return problem(refusal) if refusal else None


@in_callers_language
def bad_request(request: HttpRequest, exception: Exception) -> JsonResponse:
    if isinstance(exception, DisallowedHost):
        detail = _("This server does not answer to that host name. Add it to ALLOWED_HOSTS.")
        return problem(Refusal("host_not_allowed", detail))
    return problem(
        Refusal("bad_request", _("The request is malformed: {fault}").format(fault=exception))
    )


@in_callers_language
def not_found(request: HttpRequest, exception: Exception) -> JsonResponse:
    detail = _("There is nothing at {path}. The routes are listed at {docs}.")
    return problem(
        Refusal("not_found", detail.format(path=request.path[:200], docs=reverse("docs")))
    )


@in_callers_language
def server_error(request: HttpRequest) -> JsonResponse:
    unexpected = Refusal("server_error", _("The server met a fault of its own, and logged it."))
    return problem(_as_refusal(sys.exception()) or unexpected)


def _as_refusal(fault: BaseException | None) -> Refusal | None:
    match fault:
        case Refusal():
            return fault
        case MoveError():
            return Refusal(fault.code, str(fault), index=fault.index, move=fault.move)
        case BadDeck():
            return Refusal(fault.code, str(fault), **fault.facts)
        case GameError():
            return Refusal(fault.code, str(fault))
        case exceptions.ValidationError(detail=Mapping() as errors):
            sentences = (f"{field}: {message}" for field in errors for message in errors[field])
            return Refusal("invalid", " ".join(sentences), errors=errors)
        case exceptions.NotAuthenticated():
            detail = _("Send 'Authorization: Bearer TOKEN'. POST /api/v1/players gives a token.")
            return Refusal("not_authenticated", detail)
        case exceptions.APIException() if fault.default_code in STATUS_OF:
            return Refusal(fault.default_code, str(fault.detail))
        case OperationalError() | InterfaceError():
            logger.error("The database failed: %s", fault)
            detail = _("The database is not answering. It is safe to send the request again.")
            return Refusal("database_unavailable", detail, retry_after=2)
    return None
