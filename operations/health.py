"""What a load balancer or a monitor asks."""

from collections.abc import Callable
from datetime import UTC

from django.http import HttpRequest, HttpResponseBase, JsonResponse
from django.utils import timezone

from api.middleware import Handler
from api.problems import problem
from common.refusals import Refusal
from deals.calendar import today
from deals.schedule import missing_dailies
from operations.metrics import measured, metrics


def probes(get_response: Handler) -> Handler:
    """Middleware, and the first of them: probes come by address, which ALLOWED_HOSTS refuses."""

    def handle(request: HttpRequest) -> HttpResponseBase:
        if not (probe := PROBES.get(request.path_info.removesuffix("/"))):
            return measured(get_response, request)
        response = probe(request)
        response["Cache-Control"] = "no-store"
        return response

    return handle


def _ready(request: HttpRequest) -> JsonResponse:
    """The database answers, and today, in UTC, has its deals."""
    if missing := missing_dailies([today(UTC, timezone.now())]):
        day, game = missing[0]
        return problem(Refusal("not_ready", f"{day} has no deal of {game.name} yet."))
    return JsonResponse({"status": "ready"})


PROBES: dict[str, Callable[[HttpRequest], HttpResponseBase]] = {
    "/healthz": lambda request: JsonResponse({"status": "alive"}),
    "/readyz": _ready,
    "/metrics": metrics,
}
