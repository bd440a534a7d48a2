"""The first answer to a request is kept under the caller's key, for whoever sends it again.

An answer may hold a token. So it is encrypted by the key and the request, and neither is stored.
"""

import json
import time
from base64 import urlsafe_b64encode
from datetime import datetime, timedelta
from typing import NamedTuple

from cryptography.fernet import Fernet
from django.db.models import Q
from django.utils import timezone
from django.utils.crypto import salted_hmac
from django.utils.translation import gettext as _

from accounts.models import KeptAnswer, Player, Token
from common.lookups import the_one
from common.refusals import Refusal

KEPT_FOR = timedelta(hours=24)
ABANDONED_AFTER = timedelta(minutes=1)  # no request runs so long, so its worker was killed
LONGEST_WAIT = 5  # seconds, for each of which a repeat holds one of the worker's threads
PAUSE = 0.05


class Asking(NamedTuple):
    player: Player | None
    key: str  # a stranger's includes whatever else sets them apart
    request: str


class Answer(NamedTuple):
    status: int
    language: str
    content: str


def claim_or_recall(asking: Asking) -> KeptAnswer | Answer:
    """The first to ask gets an empty row, to `keep` or delete. The others wait for its answer."""
    whose = {"player": asking.player, "digest": _hash("key", asking.key).hex()}
    fingerprint = _hash("request", asking.key, asking.request).hex()
    until = time.monotonic() + LONGEST_WAIT
    while time.monotonic() < until:
        now = timezone.now()
        row = the_one(KeptAnswer.objects.filter(**whose))
        if row is None:
            claim = {"fingerprint": fingerprint, "created_at": now}
            row, is_first = KeptAnswer.objects.get_or_create(claim, **whose)
            if is_first:
                return row
        if now - row.created_at >= (KEPT_FOR if row.sealed else ABANDONED_AFTER):
            KeptAnswer.objects.filter(pk=row.pk, sealed=row.sealed).delete()
        elif row.fingerprint != fingerprint:
            detail = _("This Idempotency-Key was sent with another request. Make a new key.")
            raise Refusal("idempotency_key_reused", detail)
        elif row.sealed:
            return Answer(*json.loads(_cipher(asking).decrypt(row.sealed)))
        else:
            time.sleep(PAUSE)
    raise still_running()


def keep(claim: KeptAnswer, asking: Asking, answer: Answer, token: Token | None) -> bool:
    """An answer that gives a token ends with it. False if the claim has gone meanwhile."""
    sealed = _cipher(asking).encrypt(json.dumps(answer).encode()).decode()
    return bool(KeptAnswer.objects.filter(pk=claim.pk).update(sealed=sealed, token=token))


def release(claim: KeptAnswer) -> None:
    KeptAnswer.objects.filter(pk=claim.pk, sealed="").delete()


def still_running() -> Refusal:
    detail = _("A request with this Idempotency-Key is still running. Send it again in a moment.")
    return Refusal("request_in_progress", detail, retry_after=1)


def answers_of(player: Player) -> Q:
    return Q(player=player) | Q(token__in=player.tokens.all())


def forget_old_answers(now: datetime) -> None:
    KeptAnswer.objects.filter(created_at__lte=now - KEPT_FOR).delete()


def _cipher(asking: Asking) -> Fernet:
    return Fernet(urlsafe_b64encode(_hash("cipher", asking.key, asking.request)))


def _hash(purpose: str, *parts: str) -> bytes:
    return salted_hmac(f"kept answer {purpose}", json.dumps(parts), algorithm="sha256").digest()
