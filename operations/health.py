"""What a load balancer or a monitor asks."""

from collections.abc import Callable
from datetime import UTC

from django.http import HttpRequest, HttpResponseBase, JsonResponse
from django.utils import timezone
from django.utils.translation import gettext as _

from api.languages import in_callers_language
from api.middleware import Handler
from api.problems import problem
from common.refusals import Refusal
from deals.calendar import today
from deals.schedule import missing_dailies
from games.language import name_of
from operations.metrics import measured, metrics


def probes(get_response: Handler) -> Handler:
    """Middleware, and the first of them: probes come by address, which ALLOWED_HOSTS refuses."""

    def handle(request: HttpRequest) -> HttpResponseBase:
        if not (probe := PROBES.get(request.path_info.removesuffix("/"))):
            return measured(get_response, request)
        response = in_callers_language(probe)(request)
        response["Cache-Control"] = "no-store"
        return response

    return handle


def _ready(request: HttpRequest) -> JsonResponse:
    """The database answers, and today, in UTC, has its deals."""
    if missing := missing_dailies([today(UTC, timezone.now())]):
        day, game = missing[0]
        detail = _("{date} has no deal of {game} yet.").format(date=day, game=name_of(game))
        return problem(Refusal("not_ready", detail))
    return JsonResponse({"status": "ready"})


PROBES: dict[str, Callable[[HttpRequest], HttpResponseBase]] = {
    "/healthz": lambda request: JsonResponse({"status": "alive"}),
    "/readyz": _ready,
    "/metrics": metrics,
}
