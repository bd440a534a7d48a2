"""What a load balancer or a monitor asks."""

from datetime import UTC

from django.http import HttpRequest, HttpResponseBase, JsonResponse
from django.utils import timezone

from api.middleware import Handler
from api.problems import Problem
from deals.calendar import today
from deals.schedule import missing_dailies


def probes(get_response: Handler) -> Handler:
    """Middleware, and the first of them: probes come by address, which ALLOWED_HOSTS refuses."""

    def handle(request: HttpRequest) -> HttpResponseBase:
        probe = {"/healthz": _alive, "/readyz": _ready}.get(request.path_info.removesuffix("/"))
        if probe is None:
            return get_response(request)
        response = probe()
        response["Cache-Control"] = "no-store"
        return response

    return handle


def _alive() -> JsonResponse:
    return JsonResponse({"status": "alive"})


def _ready() -> JsonResponse:
    """The database answers, and today, in UTC, has its deals."""
    if missing := missing_dailies([today(UTC, timezone.now())]):
        day, game = missing[0]
        return Problem(503, "not_ready", f"{day} has no deal of {game.name} yet.").response()
    return JsonResponse({"status": "ready"})
