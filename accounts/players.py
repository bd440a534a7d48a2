"""Signing up, logging in, changing a profile and leaving."""

from collections.abc import Iterator
from contextlib import contextmanager, suppress

from django.contrib.auth.hashers import make_password
from django.db import IntegrityError, transaction
from django.utils.timezone import now
from django.utils.translation import gettext as _

from accounts.locking import PlayerGone, locked, locked_for_removal
from accounts.models import PastZone, Player, Token
from accounts.names import display_skeleton, username_key
from accounts.staff import keep_log_of
from accounts.tokens import Session, open_session
from common.refusals import Refusal


def sign_up(
    device: str, username: str | None = None, password: str | None = None, **profile: object
) -> Session:
    """A new player, a guest if there is no username."""
    player = Player(username=username, password=make_password(password), **profile)
    with _claiming(username):
        player.save(force_insert=True)
        return open_session(player, device)


def find_account(username: str, password: str) -> Player:
    """Of the accounts with this name or this email address, the first whose password it is."""
    named = Player.objects.filter(username_key=username_key(username), is_active=True)
    accounts = [*named, *Player.objects.reached_at(username)]
    if not accounts:
        make_password(password)  # so that an unknown name takes as long as a known one
    for account in accounts:
        if account.check_password(password):
            return account
    raise _wrong_credentials()


def log_in(account: Player, device: str) -> Session:
    """Unless the account has gone, or changed its password, since `find_account` checked it."""
    with suppress(PlayerGone), locked(account) as current:
        if current.password == account.password:
            return open_session(current, device)
    raise _wrong_credentials()


def update_profile(
    token: Token,
    username: str | None = None,
    password: str | None = None,
    current_password: str = "",
    timezone: str | None = None,
    email: str | None = None,
    listed: bool | None = None,
    display_name: str | None = None,
) -> Player:
    """Change what is given. A guest who sets a username and a password keeps everything."""
    player = token.player
    if username == player.username:
        username = None
    sets_credentials = username or password or (email is not None and email.lower() != player.email)
    if sets_credentials:
        _check_may_set_credentials(player, username, password, current_password)
    hashed = make_password(password) if password else None  # slow, so outside the transaction
    with _claiming(username), locked(player) as player:
        if sets_credentials and player.password != token.player.password:  # changed a moment ago
            _check_may_set_credentials(player, username, password, current_password)
        if timezone and timezone != player.timezone:
            remember_zone(player, player.timezone)
            player.timezone = timezone
        if display_name is not None and display_name != player.display_name:
            _check_passes_for_nobody(player, display_name)
            player.display_name = display_name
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


def delete_with_password(player: Player, current_password: str = "") -> None:
    """For a client that holds a token, and cannot tell who is holding the device."""
    if not (player.is_guest or player.check_password(current_password)):
        raise Refusal("wrong_password", _("To delete an account, send the right current_password."))
    delete_player(player)


def delete_player(player: Player) -> None:
    if player.is_staff:  # a stolen token must not cost the site an admin
        raise Refusal("staff_account", _("An admin must take away your staff rights first."))
    with locked_for_removal(player) as found:
        if not found:
            raise PlayerGone
        keep_log_of(found)
        found[0].delete()


def _wrong_credentials() -> Refusal:
    return Refusal("invalid_credentials", _("The username or the password is wrong."))


def _check_may_set_credentials(
    player: Player, username: str | None, password: str | None, current_password: str
) -> None:
    if player.is_guest:
        if not (username and password):
            raise Refusal(
                "invalid",
                _("A guest sets username and password together, and an email only with them."),
            )
    elif not player.check_password(current_password):
        detail = _("To change the username, password or email, send the right current_password.")
        raise Refusal("wrong_password", detail)


def _check_passes_for_nobody(player: Player, display_name: str) -> None:
    others = Player.objects.exclude(pk=player.pk)
    if display_name and others.filter(username_skeleton=display_skeleton(display_name)).exists():
        detail = _("This display name looks like another player's username.")
        raise Refusal("display_name_taken", detail)


@contextmanager
def _claiming(username: str | None) -> Iterator[None]:
    """A transaction in which the database decides who gets a name."""
    try:
        with transaction.atomic():
            yield
    except IntegrityError:
        if username is None:
            raise
        detail = _("The username {name} is taken, or one that looks like it is.").format(
            name=username
        )
        raise Refusal("username_taken", detail) from None
