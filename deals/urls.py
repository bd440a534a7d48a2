from django.urls import path

from deals.api import daily, deals, free_play, games

urlpatterns = [
    path("games", games.Games.as_view()),
    path("games/<str:slug>", games.OneGame.as_view()),
    path("games/<str:slug>/deals", free_play.NewDeal.as_view()),
    path("daily", daily.Today.as_view()),
    path("daily/<str:date>", daily.Day.as_view()),
    path("daily/<str:date>/<str:slug>", daily.DailyDeal.as_view()),
    path("deals/<id:deal_id>", deals.OneDeal.as_view()),
    path("deals/<id:deal_id>/position", deals.DealPosition.as_view()),
]
