from typing import Any

from django import template
from django.urls import reverse
from django.utils import timezone

from accounts.models import Player
from games.catalog import DAILY_GAMES
from operations.overview import checks
from operations.overview.figures import activity, win_rates
from operations.overview.tallies import recent_tallies

register = template.Library()


@register.inclusion_tag("operations/overview.html")
def overview(viewer: Player) -> dict[str, Any]:
    """Only the parts whose subject the viewer may open in the admin are worked out."""

    def sees(app: str, model: str) -> bool:
        return any(viewer.has_perm(f"{app}.{right}_{model}") for right in ("view", "change"))

    def list_of(app: str, model: str) -> str:
        return reverse(f"admin:{app}_{model}_changelist") if sees(app, model) else ""

    now, calendar = timezone.now(), list_of("curation", "dailydeal")
    sees_deals = bool(calendar) or sees("deals", "deal")
    sees_tasks = sees("operations", "taskfailures")
    sees_play = sees("results", "result") or sees("accounts", "player")
    sees_rates = sees_deals or sees("results", "result")
    unsent_mail = list_of("accounts", "resetmail")
    offered = [
        (sees_deals, checks.days_ahead, calendar),
        (sees_tasks, checks.background_work, ""),
        (sees_tasks, checks.failed_tasks, ""),
        (bool(unsent_mail), checks.mail, unsent_mail),
    ]
    shown = [(check(now), page) for is_allowed, check, page in offered if is_allowed]
    tallies = recent_tallies(now) if sees_play or sees_rates else {}
    return {
        "checks": shown,
        "troubles": sum(not check.is_well for check, _ in shown),
        "activity": activity(tallies) if sees_play else None,
        "win_rates": win_rates(tallies) if sees_rates else None,
        "games": DAILY_GAMES,
        "opens_deals": sees("deals", "deal"),
    }
