"""A forgotten password, reset by a code that goes to the player's email address."""

import logging
from contextlib import suppress

from django.conf import settings
from django.contrib.auth.hashers import make_password
from django.contrib.auth.tokens import default_token_generator as codes
from django.core.mail import send_mail
from django.db import transaction
from django.template.loader import render_to_string

from accounts.models import Player
from api.problems import Problem
from api.throttles import throttle

MOST_ACCOUNTS = 5  # that one address is written to about

logger = logging.getLogger(__name__)


def send_reset_codes(email: str) -> None:
    """The caller learns nothing from this, not even whether the address is known."""
    with suppress(Problem):
        throttle("reset_mail", email.lower())
        players = Player.objects.filter(email=email.lower(), is_active=True).exclude(email="")
        for player in players.order_by("created_at")[:MOST_ACCOUNTS]:
            _send_code(player)


def reset_password(code: str, password: str) -> Player:
    """A code works once, since it is signed over the old password. Every device is logged out."""
    player_id, _, signature = code.partition(".")
    hashed = make_password(password)
    with transaction.atomic():
        player = Player.objects.select_for_update().filter(pk=player_id, is_active=True).first()
        if not (player and codes.check_token(player, signature)):
            raise Problem(400, "invalid_reset_code", "This code is wrong, used or out of date.")
        player.password = hashed
        player.save()
        player.tokens.all().delete()
    return player


def _send_code(player: Player) -> None:
    # The link never comes from the request, whose Host header the sender chooses.
    facts = {"code": f"{player.id}.{codes.make_token(player)}", "site": settings.SITE_URL}
    text = render_to_string("accounts/reset.txt", facts | {"username": player.username})
    try:
        send_mail("Your Pazienza password", text, None, [player.email])
    except OSError as fault:
        logger.error("A password reset could not be sent; check EMAIL_URL. %s", fault)
