from django.urls import URLPattern, path

import api.ids  # noqa: F401 (it defines <id:...>)
from web import previews, views
from web.branding.texts import SUBJECTS


def _page(
    route: str, template: str, name: str = "", preview: previews.Previewer | None = None
) -> URLPattern:
    return path(route, views.plain, {"template": template, "previewer": preview}, name or template)


# These are for search engines too, and each is also at an Italian address.
PUBLIC_PAGES = [
    _page("", "today", preview=previews.of_today),
    _page("games", "games"),
    path("games/<slug:slug>", views.game, name="game"),
    path("achievements", views.achievements, name="achievements"),
    _page("guides/chains", "guides/chains"),
    _page("guides/streaks", "guides/streaks"),
    path("guides/deck", views.deck_guide, name="guides/deck"),
    *(path(subject, views.text, {"subject": subject}, subject) for subject in SUBJECTS),
]

urlpatterns = [
    *PUBLIC_PAGES,
    _page("play/<id:deal>", "play", preview=previews.of_deal),
    # Which: new, today, a date or a number.
    _page("play/<slug:slug>/<slug:which>", "play", "play_game", previews.of_table),
    _page("solutions/<id:deal>", "replay", "solution", previews.of_deal),
    _page("results/<id:result>", "replay", "result", previews.of_result),
    _page("archive", "archive", preview=previews.of_archive),
    _page("leaderboards", "leaderboards"),
    _page("clubs", "clubs"),
    _page("clubs/join/<id:invitation>", "clubs", "club_invitation", previews.of_club_invitation),
    _page("clubs/<id:club>", "club"),
    _page("challenges", "challenges"),
    _page("challenges/<id:challenge>", "challenge", preview=previews.of_challenge),
    _page("races", "races"),
    _page("races/<id:race>", "race", preview=previews.of_race),
    _page("races/<id:race>/replay", "side_by_side"),
    _page("statistics", "statistics"),
    _page("account", "account"),
    _page("link", "link"),
    _page("reset", "reset"),
    _page("settings", "settings"),
    _page("offline", "offline"),
]
