"""/metrics, for Prometheus. It is there only if PAZIENZA_METRICS_TOKEN is set."""

import os
import time
from collections.abc import Iterator

from django.conf import settings
from django.db.models import Count
from django.http import HttpRequest, HttpResponse, HttpResponseBase
from django.utils import timezone
from django.utils.crypto import constant_time_compare
from django.utils.translation import gettext as _
from prometheus_client import CONTENT_TYPE_LATEST, CollectorRegistry, Histogram, generate_latest
from prometheus_client.core import CounterMetricFamily, GaugeMetricFamily, Metric
from prometheus_client.multiprocess import MultiProcessCollector
from prometheus_client.registry import Collector

from accounts.api.authentication import bearer_secret
from api.middleware import Handler
from api.problems import problem
from common.refusals import Refusal
from deals.models import DIFFICULTIES, Deal, Shelf
from deals.schedule import days_ready
from games.catalog import GAMES
from operations.models import TaskFailures

METHODS = {"GET", "HEAD", "POST", "PUT", "PATCH", "DELETE", "OPTIONS"}

REQUESTS = Histogram(
    "pazienza_request_seconds",
    "Requests answered, and how long they took.",
    ["method", "route", "status"],
    buckets=[0.005, 0.025, 0.1, 0.5, 2],
    registry=None,
)


def measured(get_response: Handler, request: HttpRequest) -> HttpResponseBase:
    """Labels come from fixed sets, so that no caller can make the series grow."""
    started = time.perf_counter()
    response = get_response(request)
    method = request.method if request.method in METHODS else "other"
    route = f"/{request.resolver_match.route}" if request.resolver_match else "other"
    REQUESTS.labels(method, route, response.status_code).observe(time.perf_counter() - started)
    return response


def metrics(request: HttpRequest) -> HttpResponseBase:
    if not settings.METRICS_TOKEN:
        return problem(Refusal("not_found", _("Set PAZIENZA_METRICS_TOKEN to have metrics.")))
    if not constant_time_compare(bearer_secret(request), settings.METRICS_TOKEN):
        return problem(Refusal("invalid_token", _("Send the metrics token as a bearer token.")))
    registry = CollectorRegistry()
    registry.register(Stock())
    if "PROMETHEUS_MULTIPROC_DIR" in os.environ:
        MultiProcessCollector(registry)  # type: ignore[no-untyped-call]
    else:
        registry.register(REQUESTS)
    return HttpResponse(generate_latest(registry), content_type=CONTENT_TYPE_LATEST)


class Stock(Collector):
    def collect(self) -> Iterator[Metric]:
        yield GaugeMetricFamily(
            "pazienza_days_ready",
            "Coming dates in a row that have every deal.",
            days_ready(timezone.now()),
        )
        yield _reserve("pazienza_reserve_deals", "Spare winnable deals.", fair=None)
        yield _reserve("pazienza_fair_reserve_deals", "Spare fair deals.", fair=True)
        failures = CounterMetricFamily("pazienza_task_failures", "Failed tasks.", labels=["task"])
        for task, count in TaskFailures.objects.values_list("task", "count"):
            failures.add_metric([task], count)
        yield failures


def _reserve(name: str, about: str, fair: bool | None) -> Metric:
    labels = ["game", "difficulty"]
    gauge = GaugeMetricFamily(name, about, labels=labels)
    stock = Deal.objects.filter(shelf=Shelf.RESERVE, fair=fair)
    rows = stock.values_list(*labels).annotate(Count("pk"))
    held = {(game, difficulty): count for game, difficulty, count in rows}
    for shelf in ((game, difficulty) for game in GAMES for difficulty in DIFFICULTIES):
        gauge.add_metric(shelf, held.get(shelf, 0))
    return gauge
