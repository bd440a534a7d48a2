"""Limits on how often one caller may do something. The figures are in the settings."""

from collections.abc import Iterator
from contextlib import contextmanager
from ipaddress import IPv6Address, IPv6Network, ip_address
from math import ceil
from typing import Any

from django.conf import settings
from django.utils.crypto import salted_hmac
from django.utils.translation import gettext as _
from rest_framework.request import Request
from rest_framework.throttling import BaseThrottle

from api.counters import count_hit
from common.refusals import Refusal


def throttle(scope: str, caller: str, hits: int = 1) -> None:
    """Count one request, and refuse it if the caller has made too many. `hits=0` only looks."""
    if not settings.THROTTLE:
        return
    limit, window = settings.THROTTLE_LIMITS[scope]
    # The digest keeps addresses out of the store, and installations apart in one Redis.
    count = count_hit(f"pazienza:{scope}:{salted_hmac(scope, caller).hexdigest()}", window, hits)
    if count.hits - hits >= limit:
        wait = max(1, ceil(count.seconds_left))
        detail = _("The limit is {limit} of these requests in {window} s. Try again in {wait} s.")
        detail = detail.format(limit=limit, window=window, wait=wait)
        raise Refusal("throttled", detail, retry_after=wait)


def throttle_new_deal(request: Request) -> None:
    if request.user.pk:
        throttle("new_deal", request.user.pk)
    throttle("any_new_deal", address_of(request))


@contextmanager
def guessing(request: Any, name: str | None = None) -> Iterator[None]:
    """A crowd may log in from one address, but it gets few guesses, at one name or at many."""
    address = address_of(request)
    throttle("failed_log_in", address, hits=0)
    if name is not None:
        throttle("log_in", f"{address} {name!a}")
    throttle("any_log_in", address)
    try:
        yield
    except Exception:
        throttle("failed_log_in", address)
        raise


def address_of(request: Any) -> str:
    """Where a request came from. `X-Forwarded-For` counts only behind declared proxies."""
    text = BaseThrottle().get_ident(request) or ""
    try:
        address = ip_address(text)
    except ValueError:
        return text
    if isinstance(address, IPv6Address):
        # One subscriber holds a whole /64.
        return str(address.ipv4_mapped or IPv6Network((int(address), 64), strict=False))
    return text
