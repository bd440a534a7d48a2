"""A challenge is a link to a deal that its sender has won."""

from django.db.models import Count, Exists, F, OuterRef, Prefetch, QuerySet, Subquery, Value
from django.db.models.functions import Coalesce
from django.utils.translation import gettext as _

from accounts.locking import locked
from accounts.models import Player
from common.lookups import the_one
from common.refusals import Refusal
from contests.models import Challenge, OldLink, Taker
from deals.models import Deal
from results.boards import Board, Ranking
from results.models import Result

MOST_NAMED = 50  # of those who have taken one challenge


def challenges() -> QuerySet[Challenge]:
    """Each with how its sender did, in `move_count`, `seconds` and `assisted`."""
    sent = Result.objects.filter(player=OuterRef("sender"), deal=OuterRef("deal"), hidden=False)
    figures = {name: Subquery(sent.values(name)) for name in ("move_count", "seconds", "assisted")}
    with_details = Challenge.objects.select_related("sender", "deal__daily", "deal__par_by")
    return with_details.filter(sender__is_active=True).annotate(**figures)


def with_takers(viewer: Player | None) -> QuerySet[Challenge]:
    """Each also with `taken_by`, `won_by`, `is_taken` by the viewer, and `latest_takers`.

    Those leave out the sender, and each of them says whether they have `won`.
    """
    wins = Result.objects.filter(player=OuterRef("player"), deal=OuterRef("challenge__deal"))
    takers = Taker.objects.filter(player__is_active=True).annotate(
        won=Exists(wins.filter(hidden=False))
    )
    others = takers.exclude(player=F("challenge__sender"))
    theirs = others.filter(challenge=OuterRef("pk")).values("challenge")
    latest = others.select_related("player").order_by("-created_at", "-pk")[:MOST_NAMED]
    counted = challenges().annotate(
        taken_by=Coalesce(Subquery(theirs.annotate(count=Count("*")).values("count")), 0),
        won_by=Coalesce(
            Subquery(theirs.filter(won=True).annotate(count=Count("*")).values("count")), 0
        ),
        is_taken=Exists(Taker.objects.filter(challenge=OuterRef("pk"), player=viewer)),
    )
    return counted.prefetch_related(Prefetch("takers", latest, to_attr="latest_takers"))


def find_challenge(challenge_id: str, among: QuerySet[Challenge] | None = None) -> Challenge:
    among = challenges() if among is None else among
    merged_into = OldLink.objects.filter(pk=challenge_id).values("challenge")
    current_id = Coalesce(Subquery(merged_into), Value(challenge_id))
    if challenge := the_one(among.filter(pk=current_id)):
        return challenge
    if OldLink.objects.filter(pk=challenge_id, challenge=None).exists():
        raise Refusal("not_found", _("Its sender has withdrawn this challenge."), withdrawn=True)
    raise Refusal("not_found", _("There is no challenge with this id."))


def send_challenge(player: Player, deal: Deal) -> tuple[Challenge, bool]:
    with locked(player):
        if not Result.objects.filter(player=player, deal=deal).exists():
            raise Refusal("not_won_yet", _("Win the deal first: a challenge shows how you did."))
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
            OldLink.objects.create(id=challenge.id)
            challenge.delete()
        elif not challenge.takers.filter(player=player).delete()[0]:
            raise Refusal("not_found", _("You have not taken this challenge."))


def challenge_board(challenge: Challenge) -> Board[Result]:
    """A win counts here even if it came after a daily's own board had closed."""
    results = Result.objects.filter(deal=challenge.deal, hidden=False).defer("moves")
    return Board(Ranking(results, challenge.takers.values("player")))
