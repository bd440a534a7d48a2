"""A challenge is a link to a deal that its sender has won."""

from django.db.models import OuterRef, QuerySet, Subquery, Value
from django.db.models.functions import Coalesce

from accounts.locking import locked
from accounts.models import Player
from common.lookups import the_one
from common.refusals import Refusal
from contests.models import Challenge, OldLink, Taker
from deals.models import Deal
from results.boards import Board, Ranking
from results.models import Result


def challenges() -> QuerySet[Challenge]:
    """Each with how its sender did, in `move_count`, `seconds` and `assisted`."""
    sent = Result.objects.filter(player=OuterRef("sender"), deal=OuterRef("deal"), hidden=False)
    figures = {name: Subquery(sent.values(name)) for name in ("move_count", "seconds", "assisted")}
    with_details = Challenge.objects.select_related("sender", "deal__daily", "deal__par_by")
    return with_details.filter(sender__is_active=True).annotate(**figures)


def find_challenge(challenge_id: str) -> Challenge:
    merged_into = OldLink.objects.filter(pk=challenge_id).values("challenge")
    current_id = Coalesce(Subquery(merged_into), Value(challenge_id))
    if challenge := the_one(challenges().filter(pk=current_id)):
        return challenge
    raise Refusal("not_found", "There is no challenge with this id.")


def send_challenge(player: Player, deal: Deal) -> tuple[Challenge, bool]:
    with locked(player):
        if not Result.objects.filter(player=player, deal=deal).exists():
            raise Refusal("not_won_yet", "Win the deal first: a challenge shows how you did.")
        challenge, created = Challenge.objects.get_or_create(sender=player, deal=deal)
        Taker.objects.get_or_create(challenge=challenge, player=player)
    return challenge, created


def take_challenge(player: Player, challenge_id: str) -> None:
    with locked(player):
        Taker.objects.get_or_create(challenge=find_challenge(challenge_id), player=player)


def withdraw_from(player: Player, challenge_id: str) -> None:
    """Without its sender there is no challenge."""
    with locked(player):
        challenge = find_challenge(challenge_id)
        if player == challenge.sender:
            challenge.delete()
        elif not challenge.takers.filter(player=player).delete()[0]:
            raise Refusal("not_found", "You have not taken this challenge.")


def challenge_board(challenge: Challenge) -> Board[Result]:
    """A win counts here even if it came after a daily's own board had closed."""
    results = Result.objects.filter(deal=challenge.deal, hidden=False).defer("moves")
    return Board(Ranking(results, challenge.takers.values("player")))
