"""A daily event with an alarm (RFC 5545), for those who cannot or will not get a push."""

import re
from datetime import UTC, datetime, time, timedelta
from urllib.parse import urlsplit

from django.http import HttpRequest, HttpResponse
from django.utils import timezone
from django.utils.translation import gettext
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_safe

from api.addresses import site_address
from api.problems import problem
from common.identity import site_identity
from common.refusals import Refusal
from web.pages import site_page

LONGEST_LINE = 75  # bytes
LAST_ZONE = timedelta(hours=-12)  # its date has begun everywhere


@require_safe
@never_cache
@site_page
def reminder_file(request: HttpRequest) -> HttpResponse:
    hour = request.GET.get("time", "20:00")
    if not re.fullmatch(r"([01][0-9]|2[0-3]):[0-5][0-9]", hour):
        return problem(
            Refusal("invalid", gettext("time: Give an hour and minutes, such as 20:30."))
        )
    site = f"{site_address(request)}/"
    lines = _calendar(time.fromisoformat(hour), site, timezone.now().astimezone(UTC))
    return HttpResponse(
        "".join(f"{_folded(line)}\r\n" for line in lines),
        content_type="text/calendar; charset=utf-8",
        headers={"Content-Disposition": 'attachment; filename="pazienza.ics"'},
    )


def _calendar(hour: time, site: str, now: datetime) -> list[str]:
    """The time has no zone, so it follows the player's clock through summers and journeys."""
    title = _escaped(gettext("%(site)s: time for a game?") % {"site": site_identity().name})
    text = gettext("Today’s deals are ready. One win keeps your streak going.")
    return [
        "BEGIN:VCALENDAR",
        "VERSION:2.0",
        "PRODID:-//Pazienza//Reminder//EN",
        "BEGIN:VEVENT",
        # With the same id and a higher number, a later file moves the event and adds no second.
        f"UID:reminder@{urlsplit(site).netloc}",
        f"SEQUENCE:{int(now.timestamp()) // 60}",
        f"DTSTAMP:{now:%Y%m%dT%H%M%SZ}",
        f"DTSTART:{now + LAST_ZONE:%Y%m%d}T{hour:%H%M%S}",
        "DURATION:PT10M",
        "RRULE:FREQ=DAILY",
        "TRANSP:TRANSPARENT",
        f"SUMMARY:{title}",
        "DESCRIPTION:" + _escaped(f"{text}\n{site}"),
        f"URL:{site}",
        "BEGIN:VALARM",
        "ACTION:DISPLAY",
        "TRIGGER:PT0S",
        f"DESCRIPTION:{title}",
        "END:VALARM",
        "END:VEVENT",
        "END:VCALENDAR",
    ]


def _escaped(text: str) -> str:
    return re.sub(r"[\\;,]", r"\\\g<0>", text).replace("\n", r"\n")


def _folded(line: str) -> str:
    """A long line goes on after a break and a space, and never within a character."""
    head = line.encode()[:LONGEST_LINE].decode(errors="ignore")
    return line if head == line else f"{head}\r\n{_folded(' ' + line[len(head) :])}"
