"""Signing up, logging in and changing a profile."""

from collections.abc import Iterator
from contextlib import contextmanager

from django.contrib.auth import authenticate
from django.contrib.auth.hashers import make_password
from django.db import IntegrityError, transaction
from django.utils.timezone import now

from accounts.models import PastZone, Player, Token
from accounts.tokens import issue_token
from api.problems import Problem


def sign_up(
    username: str | None = None, password: str | None = None, timezone: str = "UTC"
) -> tuple[Player, str]:
    """A new player, a guest if there is no username, and their first token."""
    player = Player(username=username, password=make_password(password), timezone=timezone)
    with _claiming(username):
        player.save(force_insert=True)
        return player, issue_token(player)


def log_in(username: str, password: str) -> tuple[Player, str]:
    player = authenticate(username=username, password=password)
    if not isinstance(player, Player):
        raise Problem(401, "invalid_credentials", "The username or the password is wrong.")
    return player, issue_token(player)


def update_profile(
    token: Token,
    username: str | None = None,
    password: str | None = None,
    current_password: str = "",
    timezone: str | None = None,
) -> Player:
    """Change what is given. A guest who sets a username and a password keeps everything."""
    player = token.player
    if username == player.username:
        username = None
    if username or password:
        _check_may_set_credentials(player, username, password, current_password)
    hashed = make_password(password) if password else None  # slow, so outside the transaction
    with _claiming(username):
        # Read again under a lock: two changes of zone at once must both be remembered.
        player = Player.objects.select_for_update().get(pk=player.pk)
        if timezone and timezone != player.timezone:
            remember_zone(player, player.timezone)
            player.timezone = timezone
        player.username = username or player.username
        if hashed:
            player.password = hashed
            player.tokens.exclude(pk=token.pk).delete()  # shuts out a lost device
        player.save()
    return player


def delete_player(player: Player) -> None:
    """Staff stay, since the admin's log of their changes would go with them."""
    if player.is_staff:
        raise Problem(403, "staff_account", "An admin must take away your staff rights first.")
    player.delete()


def remember_zone(player: Player, name: str) -> None:
    """Note that the player has just left this zone."""
    PastZone.objects.update_or_create(player=player, name=name, defaults={"left_at": now()})


def _check_may_set_credentials(
    player: Player, username: str | None, password: str | None, current_password: str
) -> None:
    if player.is_guest:
        if not (username and password):
            raise Problem(400, "invalid", "A guest sets username and password together.")
    elif not player.check_password(current_password):
        detail = "To change the username or the password, send the right current_password."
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
        raise Problem(409, "username_taken", f"The username {username} is taken.") from None
