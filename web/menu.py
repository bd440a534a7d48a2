"""The menu: a few places, each with a row of its own pages."""

from typing import NamedTuple

from django.utils.functional import Promise
from django.utils.translation import gettext_lazy as _


class Page(NamedTuple):
    """`sections` are the first parts of the other paths that belong to it."""

    name: Promise
    path: str
    sections: tuple[str, ...] = ()

    def current_at(self, path: str) -> str:
        """The `aria-current` of a link to it, on the page at `path`. Empty if there is none."""
        if path == self.path:
            return "page"
        section = path.split("/")[1]
        return "true" if section in (self.path.removeprefix("/"), *self.sections) else ""


class Place(NamedTuple):
    """It leads to the first of its pages."""

    name: Promise
    icon: str
    pages: list[Page]


class Link(NamedTuple):
    name: Promise
    path: str
    current: str
    icon: str = ""


class Menu(NamedTuple):
    places: list[Link]
    here: Promise | None
    row: list[Link]


PLACES = [
    Place(_("Today"), "sun", [Page(_("Daily deals"), "/"), Page(_("Archive"), "/archive")]),
    Place(_("Games"), "cards", [Page(_("Games"), "/games", ("guides",))]),
    Place(
        _("Friends"),
        "friends",
        [
            Page(_("Clubs"), "/clubs"),
            Page(_("Challenges"), "/challenges"),
            Page(_("Races"), "/races"),
            Page(_("Leaderboards"), "/leaderboards"),
        ],
    ),
    Place(
        _("You"),
        "person",
        [
            Page(_("Statistics"), "/statistics"),
            Page(_("Achievements"), "/achievements"),
            Page(_("Account"), "/account", ("link", "reset")),
        ],
    ),
    Place(_("Settings"), "sliders", [Page(_("Settings"), "/settings")]),
]


def menu_at(path: str) -> Menu:
    """A place of one page has no row, so its own link says where the visitor is."""
    places, here, row = [], None, []
    for name, icon, pages in PLACES:
        links = [Link(page.name, page.path, page.current_at(path)) for page in pages]
        current = max(link.current for link in links)
        if current and len(links) > 1:
            current, here, row = "true", name, links
        places.append(Link(name, pages[0].path, current, icon))
    return Menu(places, here, row)
