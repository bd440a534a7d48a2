"""What a chat shows for a link: a title, a line, and a picture of a table.

Anyone may come to see a preview, so it is made for a stranger. Its picture is always an opening,
which holds no move and no hidden card, and it names no unlisted player.
"""

from collections.abc import Callable
from contextlib import suppress
from datetime import UTC, date
from typing import NamedTuple

from django.conf import settings
from django.db import DatabaseError
from django.db.models import Case, F, When
from django.http import HttpRequest
from django.utils import timezone
from django.utils.formats import date_format
from django.utils.translation import get_language, gettext, ngettext

from accounts.models import Player
from clubs.invitations import State, invitation_at
from common.identity import site_identity
from common.lookups import the_one
from common.refusals import Refusal
from contests.challenges import find_challenge
from contests.race_invitations import invitation_to
from deals.access import public_deal
from deals.calendar import today
from deals.models import Deal, DealQuerySet
from games.catalog import DAILY_GAMES, GAMES
from games.game import Game
from games.guide import guide_to
from results.models import Result


class Preview(NamedTuple):
    title: str
    description: str
    picture: str  # a path


Previewer = Callable[..., Preview | None]  # of a request, and the ids in its address


def preview_by(previewer: Previewer, request: HttpRequest, **ids: str) -> Preview | None:
    """No page fails for want of its preview. Its script says what is wrong."""
    with suppress(Refusal, DatabaseError):
        return previewer(request, **ids)
    return None


def of_site() -> Preview:
    line = gettext("Seven solitaire deals a day, the same for everyone, and every one can be won.")
    return Preview(site_identity().name, line, _sample_of(DAILY_GAMES[0]))


def of_game(game: Game) -> Preview:
    guide = guide_to(game, get_language())
    return Preview(guide.name, guide.summary, _sample_of(game))


def of_today(request: HttpRequest) -> Preview | None:
    """Its title has no date, since a chat may keep it for longer than a day."""
    return _of_day(today(UTC, timezone.now()), gettext("Today’s seven deals"))


def of_archive(request: HttpRequest) -> Preview | None:
    if not (day := _date_in(request.GET.get("date", ""))):
        return None
    return _of_day(day, gettext("The seven deals of %(date)s") % {"date": date_format(day)})


def of_deal(request: HttpRequest, deal: str) -> Preview:
    return _of_deal(public_deal(deal))


def of_table(request: HttpRequest, slug: str, which: str) -> Preview:
    deals = _public_deals().filter(game=slug)
    if which.isdigit() and len(which) < 10:
        deal = deals.filter(number=which).first()
    else:
        day = today(UTC, timezone.now()) if which == "today" else _date_in(which)
        deal = deals.filter(daily__date=day).first() if day else None
    return _of_deal(deal) if deal else of_game(GAMES[slug])


def of_result(request: HttpRequest, result: str) -> Preview | None:
    wins = Result.objects.filter(pk=result, hidden=False).defer("moves")
    if not (win := the_one(wins.select_related("player", "deal__daily"))):
        return None
    names = {"player": _public_name(win.player), "game": _name_of(win.deal.rules)}
    title = gettext("%(player)s won at %(game)s") % names
    line = _sentences(_win_text(win.move_count, win.assisted), _par_text(win.deal))
    return Preview(title, line, _opening_of(win.deal))


def of_challenge(request: HttpRequest, challenge: str) -> Preview:
    try:
        found = find_challenge(challenge)
    except Refusal:
        return _closed(gettext("This challenge is not open"))
    names = {"player": _public_name(found.sender), "game": _name_of(found.deal.rules)}
    moves, assisted = found.move_count, found.assisted  # type: ignore[attr-defined]
    line = _sentences(
        _win_text(moves, assisted) if moves else "",
        _par_text(found.deal),
        gettext("Play the same deal, and compare."),
    )
    title = gettext("%(player)s challenges you to %(game)s") % names
    return Preview(title, line, _opening_of(found.deal))


def of_race(request: HttpRequest, race: str) -> Preview:
    """The picture is a sample, since a race's deal is secret until its start."""
    try:
        invitation = invitation_to(race)
    except Refusal:
        return _closed(gettext("There is no such race"))
    game = GAMES[invitation.game]
    names = {"player": _public_name(invitation.host), "game": _name_of(game)}
    if invitation.open:
        title = gettext("%(player)s invites you to a race at %(game)s") % names
    else:
        title = gettext("A race at %(game)s") % names
    line = {
        "lobby": gettext("The same deal for all, at the same moment. The first to win it wins."),
        "full": gettext("All its seats are taken."),
        "begun": gettext("It has begun."),
    }.get(invitation.state, gettext("It is over."))
    return Preview(title, line, _sample_of(game))


def of_club_invitation(request: HttpRequest, invitation: str) -> Preview:
    try:
        found = invitation_at(invitation)
    except Refusal:
        return _closed(gettext("No club has this invitation"))
    if not (found.club and found.sender and found.size):
        return _closed(gettext("This invitation has been replaced"))
    names = {"player": _public_name(found.sender), "club": found.club.name}
    size = ngettext("A club of %(count)d player.", "A club of %(count)d players.", found.size)
    if found.state == State.FULL:
        title, more = gettext("%(club)s is full") % names, ""
    else:
        title = gettext("%(player)s invites you to %(club)s") % names
        more = gettext("Its members compare their daily deals.")
    return Preview(title, _sentences(size % {"count": found.size}, more), of_site().picture)


def _closed(title: str) -> Preview:
    return of_site()._replace(title=title)


def _of_day(day: date, title: str) -> Preview | None:
    """It shows the gentlest. A date that has yet to be dealt is not dealt for this."""
    deals = _public_deals().filter(daily__date=day)
    easy_first = Case(When(difficulty="easy", then=0), default=1)
    deal = deals.order_by(easy_first, F("quick_wins").desc(nulls_last=True), "game").first()
    return of_site()._replace(title=title, picture=_opening_of(deal)) if deal else None


def _of_deal(deal: Deal) -> Preview:
    game = of_game(deal.rules)
    number = gettext("No. %(number)d") % {"number": deal.number} if deal.number else ""
    which = date_format(deal.date) if deal.date else number
    title = " · ".join(filter(None, [game.title, which]))
    return Preview(title, _sentences(game.description, _par_text(deal)), _opening_of(deal))


def _public_deals() -> DealQuerySet:
    return Deal.objects.public(timezone.now())


def _public_name(player: Player) -> str:
    return player.name if player.is_on_boards else gettext("A player")


def _name_of(game: Game) -> str:
    return guide_to(game, get_language()).name


def _win_text(move_count: int, assisted: bool) -> str:
    if assisted:
        return gettext("Won in %(moves)d moves, with help.") % {"moves": move_count}
    return gettext("Won in %(moves)d moves.") % {"moves": move_count}


def _par_text(deal: Deal) -> str:
    return gettext("Par is %(par)d.") % {"par": deal.par} if deal.par else ""


def _sentences(*sentences: str) -> str:
    return " ".join(filter(None, sentences))


def _date_in(text: str) -> date | None:
    with suppress(ValueError):
        return date.fromisoformat(text)
    return None


def _sample_of(game: Game) -> str:
    return _picture_of(f"games/{game.slug}")


def _opening_of(deal: Deal) -> str:
    return _picture_of(f"deals/{deal.id}")


def _picture_of(route: str) -> str:
    """Chats keep a picture by its address, so that changes with the logo."""
    version = site_identity().version
    return f"{settings.BASE_PATH}/api/v1/{route}/picture.png{f'?v={version}' if version else ''}"
