from django.urls import URLPattern, path

import api.ids  # noqa: F401 (it defines <id:...>)
from web import views


def _page(route: str, template: str, name: str = "") -> URLPattern:
    return path(route, views.plain, {"template": template}, name=name or template)


urlpatterns = [
    _page("", "today"),
    _page("games", "games"),
    path("games/<slug:slug>", views.game, name="game"),
    _page("play/<id:deal>", "play"),
    _page("play/<slug:slug>/<slug:which>", "play", "play_game"),  # new, today, a date or a number
    _page("solutions/<id:deal>", "replay", "solution"),
    _page("results/<id:result>", "replay", "result"),
    _page("archive", "archive"),
    _page("leaderboards", "leaderboards"),
    _page("clubs", "clubs"),
    _page("clubs/join/<id:invitation>", "clubs", "club_invitation"),
    _page("clubs/<id:club>", "club"),
    _page("challenges", "challenges"),
    _page("challenges/<id:challenge>", "challenge"),
    _page("races", "races"),
    _page("races/<id:race>", "race"),
    _page("races/<id:race>/replay", "side_by_side"),
    _page("statistics", "statistics"),
    path("achievements", views.achievements, name="achievements"),
    _page("account", "account"),
    _page("link", "link"),
    _page("reset", "reset"),
    _page("settings", "settings"),
    _page("offline", "offline"),
    _page("guides/chains", "guides/chains"),
    _page("guides/streaks", "guides/streaks"),
    path("guides/deck", views.deck_guide, name="guides/deck"),
]
