"""Everything that is stored about a player, but for hashes, keys and the solver's lines."""

from datetime import datetime

from django.db.models import F, Q

from accounts.kept_answers import answers_of
from accounts.models import KeptAnswer, Player, ResetMail
from clubs.models import Membership
from contests.models import FINISH_FIELDS, Racer, Taker
from results.models import Attempt, KeptWeek, Pardon, Reminder, Result, Subscription
from results.record import Record

_DEAL = {name: F(f"deal__{name}") for name in ("game", "seed", "deck", "number")}
_DEAL["date"] = F("deal__daily__date")
_PROFILE = (
    "id",
    "username",
    "display_name",
    "email",
    "timezone",
    "listed",
    "name_hidden",
    "created_at",
)


def everything_of(player: Player, now: datetime) -> dict[str, object]:
    streak = Record(player, now).streak
    theirs = {"player": player}
    tables = {
        "past_zones": player.past_zones.values("name", "left_at"),
        "tokens": player.tokens.values("id", "device", "created_at"),
        "unsent_mail": ResetMail.objects.filter(**theirs).values("language", "created_at"),
        "kept_answers": KeptAnswer.objects.filter(answers_of(player)).values("created_at"),
        "results": Result.objects.filter(**theirs).values(
            *("id", "deal", "moves", "move_count", "score", "seconds", "played_seconds"),
            *("assisted", "credited_date", "ranked", "hidden", "created_at", "line_at"),
            **_DEAL,
        ),
        "attempts": Attempt.objects.filter(**theirs).values(
            "deal", "started_at", "assisted", "assisted_at", "moves", "saved_at", **_DEAL
        ),
        "pars": player.pars.values("id", "game", "par"),
        "pardons": Pardon.objects.filter(**theirs).values("first_date", "last_date", "reason"),
        "reminder": Reminder.objects.filter(**theirs).values("time", "set_at"),
        "subscriptions": Subscription.objects.filter(token__player=player).values(
            "token", "endpoint", "language", "reminded_on"
        ),
        "clubs": Membership.objects.filter(**theirs).values(
            "club", "joined_at", "joined_on", name=F("club__name")
        ),
        "club_weeks": KeptWeek.objects.filter(**theirs).values(
            "club", "monday", "days", "wins", "assisted", "move_count", "over_par"
        ),
        "challenges": Taker.objects.filter(**theirs).values(
            "challenge", "created_at", deal=F("challenge__deal"), sent=Q(challenge__sender=player)
        ),
        "races": Racer.objects.filter(**theirs).values(
            "race", "seen_at", *FINISH_FIELDS, deal=F("race__deal"), won=Q(race__winner=player)
        ),
    }
    return {
        "format": 1,
        "exported_at": now,
        "player": {name: getattr(player, name) for name in _PROFILE},
        "streak": {"current": streak.current, "best": streak.best, "freezes": streak.freezes},
    } | {name: list(rows.order_by("pk")) for name, rows in tables.items()}
