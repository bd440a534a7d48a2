from django.urls import path

from results.api import boards, hints, history, numbered, playing, progress, statistics, streaks

urlpatterns = [
    path("games/<str:slug>/numbered", numbered.NumberedDeals.as_view()),
    path("games/<str:slug>/numbered/<int:number>", numbered.NumberedDeal.as_view()),
    path("deals/<id:deal_id>/hint", hints.Hints.as_view()),
    path("deals/<id:deal_id>/review", hints.Reviews.as_view()),
    path("deals/<id:deal_id>/start", playing.Start.as_view()),
    path("deals/<id:deal_id>/progress", progress.Progress.as_view()),
    path("deals/<id:deal_id>/results", playing.Submit.as_view()),
    path("deals/<id:deal_id>/solution", playing.Solution.as_view()),
    path("deals/<id:deal_id>/leaderboard", boards.DealBoard.as_view()),
    path("leaderboards/daily/<str:date>", boards.DayBoard.as_view()),
    path("leaderboards/streaks", boards.StreakBoard.as_view()),
    path("clubs/<id:club_id>/standings", boards.WeeklyStandings.as_view()),
    path("results/<id:result_id>", history.OneResult.as_view()),
    path("me/progress", progress.MyProgress.as_view()),
    path("me/results", history.MyResults.as_view()),
    path("me/stats", statistics.MyStats.as_view()),
    path("me/streaks", streaks.MyStreaks.as_view()),
]
