"""Hears of those who leave a club, by whichever way, so that its past weeks keep them."""

from collections.abc import Iterable

from django.db.models.signals import pre_delete
from django.dispatch import receiver
from django.utils import timezone

from accounts.models import Player
from clubs.models import Membership
from clubs.signals import leaving
from results.kept_weeks import keep_weeks_of_leaver


@receiver(leaving)
def _on_leaving(player: Player, memberships: Iterable[Membership], **_: object) -> None:
    keep_weeks_of_leaver(player, memberships, timezone.now())


@receiver(pre_delete, sender=Player)
def _on_deletion(instance: Player, **_: object) -> None:
    """The deletion then takes the player off these rows, as off any that were there before."""
    keep_weeks_of_leaver(instance, Membership.objects.filter(player=instance), timezone.now())
