"""Hands pushes to the browsers' push services. Only the background work imports this.

pywebpush encrypts and py-vapid signs. The request is ours, since theirs follows redirects.
"""

import asyncio
import json
import logging
import ssl
from collections import Counter
from datetime import datetime, timedelta
from email.utils import parseaddr
from enum import Enum
from http import HTTPStatus
from urllib.parse import urlsplit

import aiohttp
from django.conf import settings
from py_vapid import Vapid
from pywebpush import WebPusher
from yarl import URL

from results.models import Subscription
from results.reminders.hosts import Origin, listed_origin
from results.reminders.keys import private_key
from results.reminders.schedule import Push, try_again_later

PATIENCE = aiohttp.ClientTimeout(total=10, connect=5)
CONNECTIONS_TO_A_SERVICE = 50
SIGNATURE_LASTS = timedelta(hours=12)

logger = logging.getLogger(__name__)


class Fate(Enum):
    TAKEN = "taken"
    GONE = "gone"
    PUT_OFF = "to be tried again"
    LOST = "given up"  # it may have arrived all the same, or would only be refused again


FATE_OF = {
    HTTPStatus.NOT_FOUND.value: Fate.GONE,
    HTTPStatus.GONE.value: Fate.GONE,
    HTTPStatus.TOO_MANY_REQUESTS.value: Fate.PUT_OFF,
    HTTPStatus.SERVICE_UNAVAILABLE.value: Fate.PUT_OFF,
}


def deliver(pushes: list[Push], now: datetime) -> None:
    """All at once, so that a slow service costs one wait, and keeps no other waiting."""
    signer = Vapid(private_key(), {"no-strict": True})  # strict refuses some good addresses
    outcomes = asyncio.run(_send_all(pushes, signer, now))
    troubles: Counter[tuple[str | None, str, str]] = Counter()
    for push, (fate, cause) in zip(pushes, outcomes, strict=True):
        endpoint = push.subscription.endpoint
        if fate is Fate.GONE:
            Subscription.objects.filter(endpoint=endpoint).delete()
        elif fate is not Fate.TAKEN:
            troubles[urlsplit(endpoint).hostname, cause, fate.value] += 1  # the path is a secret
        if fate is Fate.PUT_OFF:
            try_again_later(push, now)
    for trouble, count in troubles.items():
        logger.warning("Reminders through %s failed (%s), and are %s: %d.", *trouble, count)


async def _send_all(pushes: list[Push], signer: Vapid, now: datetime) -> list[tuple[Fate, str]]:
    connector = aiohttp.TCPConnector(
        ssl=ssl.create_default_context(), limit=0, limit_per_host=CONNECTIONS_TO_A_SERVICE
    )
    async with aiohttp.ClientSession(connector=connector, timeout=PATIENCE) as session:
        return await asyncio.gather(*(_send(session, push, signer, now) for push in pushes))


async def _send(
    session: aiohttp.ClientSession, push: Push, signer: Vapid, now: datetime
) -> tuple[Fate, str]:
    endpoint = push.subscription.endpoint
    if not (service := listed_origin(endpoint, settings.PUSH_HOSTS)):
        return Fate.LOST, "PAZIENZA_PUSH_HOSTS does not list it"
    headers = {
        "Authorization": _signature(signer, service, now),
        "Content-Encoding": "aes128gcm",
        "TTL": str(int((push.expires_at - now).total_seconds())),
        "Urgency": "high",  # or a sleeping phone gets it whenever it next wakes
    }
    try:
        async with session.post(
            URL(endpoint, encoded=True),
            data=_encrypted(push),
            headers=headers,
            allow_redirects=False,
        ) as reply:
            fate = Fate.TAKEN if reply.status < 300 else FATE_OF.get(reply.status, Fate.LOST)
            return fate, f"status {reply.status}"
    except (aiohttp.ClientConnectorError, aiohttp.ConnectionTimeoutError) as fault:
        return Fate.PUT_OFF, type(fault).__name__
    except (aiohttp.ClientError, TimeoutError, ValueError) as fault:
        return Fate.LOST, type(fault).__name__


def _encrypted(push: Push) -> bytes:
    device = push.subscription
    keys = {"p256dh": device.p256dh, "auth": device.auth}
    pusher = WebPusher({"endpoint": device.endpoint, "keys": keys})
    return bytes(pusher.encode(json.dumps(push.message).encode())["body"])


def _signature(signer: Vapid, service: Origin, now: datetime) -> str:
    expiry = int((now + SIGNATURE_LASTS).timestamp())
    claims = {"aud": str(service), "exp": expiry, "sub": _contact()}
    return str(signer.sign(claims)["Authorization"])


def _contact() -> str:
    """Where a push service's staff can find the operator."""
    if settings.SITE_URL.startswith("https:"):
        return settings.SITE_URL
    return f"mailto:{parseaddr(settings.DEFAULT_FROM_EMAIL)[1]}"
