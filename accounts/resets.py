"""A forgotten password, reset by a code that goes to the player's email address."""

import logging
from datetime import datetime, timedelta
from email.utils import formataddr, parseaddr

from django.conf import settings
from django.contrib.auth.hashers import make_password
from django.contrib.auth.tokens import default_token_generator as codes
from django.core.mail import EmailMessage
from django.db import transaction
from django.template.loader import render_to_string
from django.utils import translation
from django.utils.translation import gettext

from accounts.models import LONGEST_FAULT, Player, ResetMail
from accounts.tokens import Session, open_session
from common.identity import site_identity
from common.refusals import Refusal

PAUSES = [timedelta(seconds=seconds) for seconds in (10, 30, 60, 300, 900, 1800, 3600)]

logger = logging.getLogger(__name__)


def ask_for_codes(email: str, language: str) -> None:
    players = Player.objects.reached_at(email)
    ResetMail.objects.bulk_create(ResetMail(player=one, language=language) for one in players)


def send_next_mail(now: datetime) -> bool:
    """One try at the mail that has been due longest. False if none is due."""
    due = ResetMail.objects.filter(due_at__lte=now)
    if not (mail := due.select_related("player").order_by("due_at").first()):
        return False
    # The next try is set first: it keeps other workers off, and stands if this one is killed.
    next_try = now + PAUSES[mail.tries] if mail.tries < len(PAUSES) else None
    if not due.filter(pk=mail.pk).update(tries=mail.tries + 1, due_at=next_try):
        return True
    row = ResetMail.objects.filter(pk=mail.pk)
    try:
        _send_code(mail.player, mail.language)
    except (OSError, ValueError) as fault:
        logger.error("A password reset could not be sent; check EMAIL_URL. %r", fault)
        row.update(fault=(str(fault) or repr(fault))[:LONGEST_FAULT])
    else:
        row.delete()
    return True


def reset_password(code: str, password: str, device: str) -> Session:
    """A code works once, since it is signed over the old password. Every device is logged out."""
    player_id, _, signature = code.partition(".")
    hashed = make_password(password)
    with transaction.atomic():
        player = Player.objects.select_for_update().filter(pk=player_id, is_active=True).first()
        if not (player and codes.check_token(player, signature)):
            raise Refusal("invalid_reset_code", gettext("This code is wrong, used or out of date."))
        player.password = hashed
        player.save()
        player.tokens.all().delete()
        return open_session(player, device)


def _send_code(player: Player, language: str) -> None:
    """The code is made only now, so that none is stored and a late mail has its full hour."""
    if not (player.email and player.is_active):
        return
    # The link never comes from the request, whose Host header the sender chooses.
    facts = {"code": f"{player.id}.{codes.make_token(player)}", "site": settings.SITE_URL}
    site = site_identity()
    names = {"name": site.name, "username": player.username}
    with translation.override(language):
        subject = gettext("Your %(name)s password") % names
        text = render_to_string("accounts/reset.txt", facts | names)
    name, address = parseaddr(settings.DEFAULT_FROM_EMAIL)
    sender = formataddr((name or site.name, address))
    EmailMessage(subject, text, sender, [player.email], reply_to=site.contact.split()).send()
