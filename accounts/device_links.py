"""A one-time code that carries a player to another device, with no password."""

from collections.abc import Iterator
from contextlib import contextmanager
from datetime import datetime, timedelta
from typing import NamedTuple

from django.db import transaction
from django.utils.translation import gettext as _

from accounts.locking import locked, locked_for_removal
from accounts.models import DeviceLink, Player, Token
from accounts.tokens import digest_of
from common.ids import as_issued, spoken_code
from common.refusals import Refusal

GOOD_FOR = timedelta(minutes=5)
CODE_LENGTH = 12  # 58 bits, for five minutes, behind a throttle


class IssuedLink(NamedTuple):
    code: str
    expires_at: datetime


def issue_link(token: Token, now: datetime) -> IssuedLink:
    """It replaces this device's last one. This is the only time that it can be read."""
    issued = IssuedLink(spoken_code(CODE_LENGTH), now + GOOD_FOR)
    facts = {"digest": digest_of(issued.code), "expires_at": issued.expires_at}
    with locked(token.player):
        DeviceLink.objects.update_or_create(facts, token=token)
    return issued


def find_link(code: str, now: datetime) -> DeviceLink:
    good = DeviceLink.objects.filter(expires_at__gt=now, token__player__is_active=True)
    found = good.filter(digest=digest_of(as_issued(code))).select_related("token__player").first()
    if not found:
        raise _no_such_link()
    return found


@contextmanager
def spending_link(code: str, guest: Player | None, now: datetime) -> Iterator[Player]:
    """Gives the link's player, to log in as. If that fails, the link is still good."""
    link = find_link(code, now)
    with transaction.atomic(), locked_for_removal(link.token.player, *filter(None, [guest])):
        # Of two devices with one code, only the one that deletes it gets in.
        if not DeviceLink.objects.filter(digest=link.digest).delete()[0]:
            raise _no_such_link()
        yield link.token.player


def _no_such_link() -> Refusal:
    return Refusal("invalid_device_link", _("This code is wrong, used or out of date."))
