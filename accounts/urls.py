from django.urls import path

from accounts import api

urlpatterns = [
    path("players", api.Players.as_view()),
    path("tokens", api.Tokens.as_view()),
    path("tokens/current", api.CurrentToken.as_view()),
    path("me", api.Me.as_view()),
]
