"""A challenge is a link to a deal that its sender has won."""

from django.db import transaction
from django.db.models import OuterRef, QuerySet, Subquery

from accounts.models import Player
from api.problems import Problem
from contests.models import Challenge, Taker
from deals.models import Deal
from results.boards import Board
from results.models import Result


def challenges() -> QuerySet[Challenge]:
    """Each with how its sender did, in `move_count`, `seconds` and `assisted`."""
    sent = Result.objects.filter(player=OuterRef("sender"), deal=OuterRef("deal"), hidden=False)
    figures = {name: Subquery(sent.values(name)) for name in ("move_count", "seconds", "assisted")}
    with_details = Challenge.objects.select_related("sender", "deal__daily", "deal__par_by")
    return with_details.filter(sender__is_active=True).annotate(**figures)


def find_challenge(challenge_id: str) -> Challenge:
    if challenge := challenges().filter(pk=challenge_id).first():
        return challenge
    raise Problem(404, "not_found", "There is no challenge with this id.")


@transaction.atomic
def send_challenge(player: Player, deal: Deal) -> tuple[Challenge, bool]:
    if not Result.objects.filter(player=player, deal=deal).exists():
        raise Problem(409, "not_won_yet", "Win the deal first: a challenge shows how you did.")
    challenge, created = Challenge.objects.get_or_create(sender=player, deal=deal)
    take_challenge(player, challenge)
    return challenge, created


def take_challenge(player: Player, challenge: Challenge) -> None:
    Taker.objects.get_or_create(challenge=challenge, player=player)


def withdraw_from(player: Player, challenge: Challenge) -> None:
    """Without its sender there is no challenge."""
    if player == challenge.sender:
        challenge.delete()
    elif not challenge.takers.filter(player=player).delete()[0]:
        raise Problem(404, "not_found", "You have not taken this challenge.")


def challenge_board(challenge: Challenge) -> Board:
    """A win counts here even if it came after a daily's own board had closed."""
    results = Result.objects.filter(deal=challenge.deal, hidden=False).defer("moves")
    return Board(results, among=challenge.takers.values("player"))
