"""Whatever writes a player's rows holds that player's lock, so their requests take turns.

Take it before any other lock, and keep slow work, such as solving or hashing, outside.
Revoking a token is one statement, and needs no lock.
"""

from collections.abc import Iterator
from contextlib import contextmanager

from django.db import transaction
from django.utils.translation import gettext as _

from accounts.models import Player
from common.prepared import Blank, Prepared
from common.refusals import Refusal

# Others may go on pointing at the player: a race's host starts everyone's clock.
_LOCK = Prepared(Player.objects.select_for_update(no_key=True).filter(pk=Blank("player")))


class PlayerGone(Refusal):
    def __init__(self) -> None:
        detail = _("This token's player has been deleted, or has joined an account.")
        super().__init__("invalid_token", detail)


@contextmanager
def locked(player: Player) -> Iterator[Player]:
    """A transaction in which the player stays as it yields them."""
    with transaction.atomic():
        if not (current := _LOCK.one(player=player)):
            raise PlayerGone
        yield current


@contextmanager
def locked_for_removal(*players: Player) -> Iterator[list[Player]]:
    """Nobody can point at them meanwhile either. Yields those who are still there."""
    with transaction.atomic():
        rows = Player.objects.select_for_update().filter(pk__in=[one.pk for one in players])
        yield list(rows.order_by("pk"))  # in one order, so that two never wait for each other
