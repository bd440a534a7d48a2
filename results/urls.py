from django.urls import path

from results.api import history, playing, streaks

urlpatterns = [
    path("deals/<id:deal_id>/start", playing.Start.as_view()),
    path("deals/<id:deal_id>/results", playing.Submit.as_view()),
    path("deals/<id:deal_id>/solution", playing.Solution.as_view()),
    path("results/<id:result_id>", history.OneResult.as_view()),
    path("me/results", history.MyResults.as_view()),
    path("me/streaks", streaks.MyStreaks.as_view()),
]
