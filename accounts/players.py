"""Signing up, logging in and changing a profile."""

from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any

from django.contrib.auth import authenticate
from django.contrib.auth.hashers import make_password
from django.db import IntegrityError, transaction
from django.utils.timezone import now

from accounts.models import PastZone, Player, Token
from api.problems import Problem


def sign_up(username: str | None = None, password: str | None = None, **profile: Any) -> Player:
    """A new player, a guest if there is no username."""
    player = Player(username=username, password=make_password(password), **profile)
    with _claiming(username):
        player.save(force_insert=True)
    return player


def log_in(username: str, password: str) -> Player:
    player = authenticate(username=username, password=password)
    if not isinstance(player, Player):
        raise Problem(401, "invalid_credentials", "The username or the password is wrong.")
    return player


def update_profile(
    token: Token,
    username: str | None = None,
    password: str | None = None,
    current_password: str = "",
    timezone: str | None = None,
    email: str | None = None,
    listed: bool | None = None,
) -> Player:
    """Change what is given. A guest who sets a username and a password keeps everything."""
    player = token.player
    if username == player.username:
        username = None
    if username or password or (email is not None and email.lower() != player.email):
        _check_may_set_credentials(player, username, password, current_password)
    hashed = make_password(password) if password else None  # slow, so outside the transaction
    with _claiming(username):
        # Read again under a lock: two changes of zone at once must both be remembered.
        player = Player.objects.select_for_update().get(pk=player.pk)
        if timezone and timezone != player.timezone:
            remember_zone(player, player.timezone)
            player.timezone = timezone
        player.username = username or player.username
        player.email = player.email if email is None else email
        player.listed = player.listed if listed is None else listed
        if hashed:
            player.password = hashed
            player.tokens.exclude(pk=token.pk).delete()  # shuts out a lost device
        player.save()
    return player


def remember_zone(player: Player, name: str) -> None:
    """Note that the player has just left this zone."""
    player.moved_at = now()
    player.save(update_fields=["moved_at"])
    PastZone.objects.update_or_create({"left_at": player.moved_at}, player=player, name=name)


def _check_may_set_credentials(
    player: Player, username: str | None, password: str | None, current_password: str
) -> None:
    if player.is_guest:
        if not (username and password):
            raise Problem(
                400,
                "invalid",
                "A guest sets username and password together, and an email only with them.",
            )
    elif not player.check_password(current_password):
        detail = "To change the username, password or email, send the right current_password."
        raise Problem(403, "wrong_password", detail)


@contextmanager
def _claiming(username: str | None) -> Iterator[None]:
    """A transaction in which the database decides who gets a name."""
    try:
        with transaction.atomic():
            yield
    except IntegrityError:
        if username is None:
            raise
        detail = f"The username {username} is taken, or one that looks like it is."
        raise Problem(409, "username_taken", detail) from None
