"""Every route of the API, in the order of its path. The site's pages are in web/urls.py."""

from django.contrib import admin
from django.urls import include, path
from django.utils.functional import lazy
from drf_spectacular.views import SpectacularSwaggerView

import api.ids  # noqa: F401 (it defines <id:...>)
from accounts.api import device_links, players, tokens
from api.schema import SchemaDocument
from clubs import api as clubs
from common.identity import site_identity
from contests.api import challenges, my_races, pacemakers, race_results, races
from deals.api import archive, daily, deals, free_play, games, today
from results.api import (
    achievements,
    boards,
    calendar,
    club_boards,
    days,
    hints,
    history,
    numbered,
    playing,
    progress,
    reminders,
    reviews,
    statistics,
    streaks,
)
from web import picture_routes
from web.branding.files import brand_file, manifest
from web.device import device
from web.feed import feed
from web.languages import ITALIAN
from web.offline import service_worker
from web.reminder_file import reminder_file
from web.search_engines import robots, sitemap
from web.urls import PUBLIC_PAGES

admin.site.site_header = admin.site.site_title = lazy(lambda: site_identity().name, str)()

API = {
    "archive": archive.Archive,
    "challenges/<id:challenge_id>": challenges.OneChallenge,
    "challenges/<id:challenge_id>/entry": challenges.ChallengeEntry,
    "challenges/<id:challenge_id>/leaderboard": challenges.ChallengeBoard,
    "challenges/<id:challenge_id>/pacemaker": pacemakers.FriendsPacemaker,
    "club-invitations/check": clubs.InvitationCheck,
    "club-invitations/<id:invitation_id>": clubs.OneInvitation,
    "clubs": clubs.Clubs,
    "clubs/join": clubs.Join,
    "clubs/<id:club_id>": clubs.OneClub,
    "clubs/<id:club_id>/days/<str:date>": club_boards.ClubDay,
    "clubs/<id:club_id>/invite-code": clubs.InviteCode,
    "clubs/<id:club_id>/members": clubs.Members,
    "clubs/<id:club_id>/members/<id:player_id>": clubs.Member,
    "clubs/<id:club_id>/standings": club_boards.WeeklyStandings,
    "clubs/<id:club_id>/weeks": club_boards.PastWeeks,
    "daily": today.Today,
    "daily/<str:date>": daily.Day,
    "daily/<str:date>/<str:slug>": daily.DailyDeal,
    "deals/<id:deal_id>": deals.OneDeal,
    "deals/<id:deal_id>/challenges": challenges.NewChallenge,
    "deals/<id:deal_id>/hint": hints.Hints,
    "deals/<id:deal_id>/leaderboard": boards.DealBoard,
    "deals/<id:deal_id>/pacemaker": pacemakers.CarefulPacemaker,
    "deals/<id:deal_id>/picture.png": picture_routes.DealPNG,
    "deals/<id:deal_id>/picture.svg": picture_routes.DealSVG,
    "deals/<id:deal_id>/position": deals.DealPosition,
    "deals/<id:deal_id>/progress": progress.Progress,
    "deals/<id:deal_id>/results": playing.Submit,
    "deals/<id:deal_id>/review": reviews.Reviews,
    "deals/<id:deal_id>/solution": playing.Solution,
    "deals/<id:deal_id>/start": playing.Start,
    "device-links": device_links.DeviceLinks,
    "device-links/check": device_links.LinkOwner,
    "device-links/use": device_links.LinkUse,
    "games": games.Games,
    "games/<str:slug>": games.OneGame,
    "games/<str:slug>/deals": free_play.NewDeal,
    "games/<str:slug>/numbered": numbered.NumberedDeals,
    "games/<str:slug>/numbered/<int:number>": numbered.NumberedDeal,
    "games/<str:slug>/picture.png": picture_routes.GamePNG,
    "games/<str:slug>/picture.svg": picture_routes.GameSVG,
    "leaderboards/daily/<str:date>": boards.DayBoard,
    "leaderboards/streaks": boards.StreakBoard,
    "me": players.Me,
    "me/achievements": achievements.MyAchievements,
    "me/calendar": calendar.MyCalendar,
    "me/challenges": challenges.MyChallenges,
    "me/clubmates/<str:date>": club_boards.Clubmates,
    "me/days/<str:date>": days.MyDay,
    "me/deletion": players.MyDeletion,
    "me/export": players.MyExport,
    "me/progress": progress.MyProgress,
    "me/races": my_races.MyRaces,
    "me/reminder": reminders.MyReminder,
    "me/reminder/subscription": reminders.MySubscription,
    "me/results": history.MyResults,
    "me/stats": statistics.MyStats,
    "me/streaks": streaks.MyStreaks,
    "me/tokens": tokens.MyTokens,
    "me/tokens/<id:token_id>": tokens.MyToken,
    "password-resets": players.ForgottenPassword,
    "password-resets/confirm": players.NewPassword,
    "players": players.Players,
    "races": races.Races,
    "races/<id:race_id>": races.OneRace,
    "races/<id:race_id>/invitation": races.RaceInvitation,
    "races/<id:race_id>/rematch": race_results.RaceRematch,
    "races/<id:race_id>/replays": race_results.RaceReplays,
    "races/<id:race_id>/result": race_results.RaceResult,
    "races/<id:race_id>/seat": races.RaceSeat,
    "races/<id:race_id>/start": races.RaceStart,
    "results/<id:result_id>": history.OneResult,
    "tokens": tokens.Tokens,
    "tokens/current": tokens.CurrentToken,
}

urlpatterns = [
    *(path(f"api/v1/{route}", view.as_view()) for route, view in API.items()),
    path("api/v1/schema", SchemaDocument.as_view(), name="schema"),
    path("api/v1/docs", SpectacularSwaggerView.as_view(), name="docs"),
    path("admin/", admin.site.urls),
    path("device", device),
    path("brand/<slug:version>/<str:name>", brand_file, name="brand_file"),
    path("feed.xml", feed, name="feed"),
    path("reminder.ics", reminder_file),
    path("robots.txt", robots),
    path("service-worker.js", service_worker),
    path("sitemap.xml", sitemap, name="sitemap"),
    # An installed app looks for it at this address, in every release.
    path("static/site.webmanifest", manifest, name="manifest"),
    path(f"{ITALIAN}/", include((PUBLIC_PAGES, ITALIAN))),
    path("", include("web.urls")),
]

handler400 = "api.problems.bad_request"
handler404 = "web.views.not_found"
handler500 = "web.views.server_error"
