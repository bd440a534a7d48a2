"""The menu: a few places, each with a row of its own pages."""

from typing import NamedTuple

from django.urls import ResolverMatch
from django.utils.functional import Promise
from django.utils.translation import gettext_lazy as _


class Page(NamedTuple):
    """`sections` are the first parts of the other paths that belong to it."""

    name: Promise
    route: str
    sections: tuple[str, ...] = ()

    def current_at(self, match: ResolverMatch | None) -> str:
        """The `aria-current` of a link to it, on the page that matched. Empty if there is none."""
        if not match:
            return ""
        if match.url_name == self.route:
            return "page"
        section = match.route.removeprefix(f"{match.namespace}/").partition("/")[0]
        return "true" if section in (self.route, *self.sections) else ""


class Place(NamedTuple):
    """It leads to the first of its pages."""

    name: Promise
    icon: str
    pages: list[Page]


class Link(NamedTuple):
    name: Promise
    route: str
    current: str
    icon: str = ""


class Menu(NamedTuple):
    places: list[Link]
    here: Promise | None
    row: list[Link]


PLACES = [
    Place(_("Today"), "sun", [Page(_("Daily deals"), "today"), Page(_("Archive"), "archive")]),
    Place(_("Games"), "cards", [Page(_("Games"), "games", ("guides",))]),
    Place(
        _("Friends"),
        "friends",
        [
            Page(_("Clubs"), "clubs"),
            Page(_("Challenges"), "challenges"),
            Page(_("Races"), "races"),
            Page(_("Leaderboards"), "leaderboards"),
        ],
    ),
    Place(
        _("You"),
        "person",
        [
            Page(_("Statistics"), "statistics"),
            Page(_("Achievements"), "achievements"),
            Page(_("Account"), "account", ("link", "reset")),
        ],
    ),
    Place(_("Settings"), "sliders", [Page(_("Settings"), "settings")]),
]


def menu_at(match: ResolverMatch | None) -> Menu:
    """A place of one page has no row, so its own link says where the visitor is."""
    places, here, row = [], None, []
    for name, icon, pages in PLACES:
        links = [Link(page.name, page.route, page.current_at(match)) for page in pages]
        current = max(link.current for link in links)
        if current and len(links) > 1:
            current, here, row = "true", name, links
        places.append(Link(name, pages[0].route, current, icon))
    return Menu(places, here, row)
