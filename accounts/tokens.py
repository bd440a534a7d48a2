"""Bearer tokens. They are long and random, so a fast hash protects them."""

import secrets
from hashlib import sha256
from typing import NamedTuple

from accounts.models import LONGEST_DEVICE, Player, Token
from common.prepared import Blank, Prepared

_TOKEN = Prepared(
    Token.objects.select_related("player").filter(digest=Blank("digest"), player__is_active=True)
)


class Session(NamedTuple):
    token: str
    player: Player


def open_session(player: Player, device: str) -> Session:
    return Session(issue_token(player, device), player)


def issue_token(player: Player, device: str = "") -> str:
    """A new token. This is the only time that it can be read."""
    secret = f"pz_{secrets.token_urlsafe(32)}"
    label = "".join(filter(str.isprintable, device))
    Token.objects.create(player=player, digest=digest_of(secret), device=label[:LONGEST_DEVICE])
    return secret


def find_token(secret: str) -> Token | None:
    return _TOKEN.one(digest=digest_of(secret))


def digest_of(secret: str) -> str:
    return sha256(secret.encode(errors="replace")).hexdigest()
