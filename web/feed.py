"""/feed.xml: an Atom entry for each date that has opened, the latest first, in pages (RFC 5005)."""

from datetime import date
from itertools import groupby
from typing import Any

from django.http import HttpRequest, HttpResponse
from django.template.loader import render_to_string
from django.urls import reverse
from django.utils import timezone
from django.utils.feedgenerator import Atom1Feed
from django.utils.formats import date_format
from django.utils.translation import get_language, gettext
from django.utils.xmlutils import SimplerXMLGenerator
from django.views.decorators.cache import cache_control
from django.views.decorators.http import conditional_page, require_safe

from api.addresses import site_origin
from api.problems import problem
from common.identity import site_identity
from common.refusals import Refusal
from deals.calendar import opens_at
from deals.models import Deal
from games.catalog import GAMES
from web.pages import guide_for, site_page
from web.previews import of_site

DATES_TO_A_PAGE = 30


class PagedFeed(Atom1Feed):
    def add_root_elements(self, handler: SimplerXMLGenerator) -> None:
        super().add_root_elements(handler)
        if following := self.feed["following"]:
            handler.addQuickElement("link", "", {"rel": "next", "href": following})


@require_safe
@cache_control(no_cache=True)
@site_page
@conditional_page
def feed(request: HttpRequest) -> HttpResponse:
    try:
        before = date.fromisoformat(request.GET.get("before", str(date.max)))
    except ValueError:
        return problem(Refusal("invalid", gettext("before: Give a date, such as 2027-03-10.")))
    dailies = Deal.objects.public(timezone.now()).filter(daily__date__lt=before)
    dates = dailies.values_list("daily__date", flat=True).order_by("-daily__date").distinct()
    latest = list(dates[: DATES_TO_A_PAGE + 1])
    shown, origin, name = latest[:DATES_TO_A_PAGE], site_origin(request), site_identity().name
    address = origin + reverse("feed")
    document = PagedFeed(
        title=name,
        link=origin + reverse("today"),
        description=of_site().description,
        language=get_language(),
        author_name=name,
        feed_url=address,
        following=f"{address}?before={shown[-1]}" if latest != shown else None,
    )
    deals = dailies.filter(daily__date__in=shown).defer("line").order_by("-daily__date")
    for day, of_day in groupby(deals, lambda deal: deal.daily.date):
        document.add_item(**_entry(day, list(of_day), origin))
    return HttpResponse(document.writeString("utf-8"), document.content_type)


def _entry(day: date, deals: list[Deal], origin: str) -> dict[str, Any]:
    deals.sort(key=lambda deal: list(GAMES).index(deal.game))
    facts = {"deals": [(deal, guide_for(deal.rules)) for deal in deals], "origin": origin}
    link = f"{origin}{reverse('archive')}?date={day}"
    return {
        "title": gettext("The seven deals of %(date)s") % {"date": date_format(day)},
        "link": link,
        "unique_id": link,
        "description": render_to_string("web/parts/feed_entry.html", facts),
        "pubdate": opens_at(day),
        "updateddate": opens_at(day),
    }
