"""Limits on how often one caller may do something. The figures are in the settings."""

from ipaddress import IPv6Address, IPv6Network, ip_address
from math import ceil
from typing import Any

from django.conf import settings
from django.utils.crypto import salted_hmac
from rest_framework.throttling import BaseThrottle

from api.counters import count_hit
from api.problems import Problem


def throttle(scope: str, caller: str) -> None:
    """Count one request, and refuse it if the caller has made too many."""
    if not settings.THROTTLE:
        return
    limit, window = settings.THROTTLE_LIMITS[scope]
    # The digest keeps addresses out of the store, and installations apart in one Redis.
    count = count_hit(f"pazienza:{scope}:{salted_hmac(scope, caller).hexdigest()}", window)
    if count.hits > limit:
        wait = max(1, ceil(count.seconds_left))
        detail = f"The limit is {limit} of these requests in {window} s. Try again in {wait} s."
        raise Problem(429, "throttled", detail, retry_after=wait)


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
