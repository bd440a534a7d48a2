from django.urls import path

from accounts import api

urlpatterns = [
    path("players", api.Players.as_view()),
    path("password-resets", api.ForgottenPassword.as_view()),
    path("password-resets/confirm", api.NewPassword.as_view()),
    path("tokens/current", api.CurrentToken.as_view()),
    path("me", api.Me.as_view()),
    path("me/tokens", api.MyTokens.as_view()),
    path("me/tokens/<id:token_id>", api.MyToken.as_view()),
]
