"""What a load balancer or a monitor asks."""

from django.http import HttpRequest, HttpResponse, JsonResponse
from django.utils import timezone
from django.views.decorators.cache import never_cache
from django.views.decorators.csrf import csrf_exempt

from api.problems import Problem
from deals.calendar import open_dates
from deals.schedule import missing_dailies


@csrf_exempt
@never_cache
def alive(request: HttpRequest) -> HttpResponse:
    return JsonResponse({"status": "alive"})


@csrf_exempt
@never_cache
def ready(request: HttpRequest) -> HttpResponse:
    """The database answers, and every date that is today somewhere has its deals."""
    if missing := missing_dailies(open_dates(timezone.now())):
        day, game = missing[0]
        return Problem(503, "not_ready", f"{day} has no deal of {game.name} yet.").response()
    return JsonResponse({"status": "ready"})
