from django.urls import path

from results.api import hints, history, numbered, playing, streaks

urlpatterns = [
    path("games/<str:slug>/numbered", numbered.NumberedDeals.as_view()),
    path("games/<str:slug>/numbered/<int:number>", numbered.NumberedDeal.as_view()),
    path("deals/<id:deal_id>/hint", hints.Hints.as_view()),
    path("deals/<id:deal_id>/start", playing.Start.as_view()),
    path("deals/<id:deal_id>/results", playing.Submit.as_view()),
    path("deals/<id:deal_id>/solution", playing.Solution.as_view()),
    path("results/<id:result_id>", history.OneResult.as_view()),
    path("me/results", history.MyResults.as_view()),
    path("me/streaks", streaks.MyStreaks.as_view()),
]
